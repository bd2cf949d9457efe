import type { Message } from "@/lib/messages/message";

/** A `list` holds texts. */
export type ColumnType = "text" | "integer" | "number" | "boolean" | "list";
export type TableColumn = { name: string; type: ColumnType };
export type Cell = string | number | boolean | string[] | null;

/** Rows are lists of cells, in the order of the columns. `close` also frees what a failed writing holds. */
export type TableWriter = { write: (rows: Cell[][]) => Promise<void>; close: () => Promise<void> };

/** The format cannot hold the data. Cutting it to fit would lose something unseen. */
export class Unwritable extends Error {
  constructor(readonly problem: Message) {
    super(problem.key);
  }
}
