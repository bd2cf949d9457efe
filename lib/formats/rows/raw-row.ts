import type { FileProblem } from "../file-problem";

/** A row as its file has it. The rows of a table share one list of names, and all their cells are text. */
export type RawRow = { row: number; names: string[]; cells: unknown[] };

/** A row that has a problem here is in `rows` too, as far as it could be read, so that it can be handed back. */
export type RawBatch = { rows: RawRow[]; problems: FileProblem[] };

export type RawFile = {
  /** JSON and Parquet have types, and a table has only text. */
  format: "table" | "json";
  /** A table's header. */
  header?: { row: number; names: string[] };
  sheets?: { names: string[]; read: string };
  batches: AsyncGenerator<RawBatch>;
};

/** How many different fields the reader would find under these names. */
export type Known = (names: string[]) => number;
