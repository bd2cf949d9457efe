import type { MessagePort } from "node:worker_threads";
import type { ExportFormat } from "@/lib/domain/export-formats";
import { openTable } from "@/lib/formats/write/open-table";
import {
  type Cell,
  type ColumnType,
  type TableColumn,
  type TableWriter,
  Unwritable,
} from "@/lib/formats/write/table-writer";
import type { Locale } from "@/lib/messages/locale";
import type { Message } from "@/lib/messages/message";
import { askingOver } from "@/lib/server/thread-questions";

/** The JSON text of the next rows, or null past the last. */
export type PageAnswers = { next: (none: null) => Promise<string | null> };

type Job = {
  port: MessagePort;
  format: ExportFormat;
  /** A `message` is stored as data, and goes out as a sentence. */
  columns: { name: string; type: ColumnType | "message" }[];
  locale?: Locale;
  /** With `by`, each value of that column has a file of its own, and stands for the last * in the path. */
  path: string;
  by?: string;
};

/** `rows` counts each file's. */
export type Written = { rows: Record<string, number> } | { problem: Message };

export default async function writeTable({
  port,
  format,
  path,
  by,
  locale,
  columns: given,
}: Job): Promise<Written> {
  const ask = askingOver<PageAnswers>(port);
  const columns = given.map(
    ({ name, type }): TableColumn => ({ name, type: type === "message" ? "text" : type }),
  );
  const messages = given.flatMap(({ type }, at) => (type === "message" ? [at] : []));
  const render = messages.length > 0 ? (await import("@/lib/messages/render")).render : null;
  const partAt = columns.findIndex(({ name }) => name === by);
  const writers = new Map<string, TableWriter>(by ? [] : [["", await openTable(path, format, columns)]]);
  const counts: Record<string, number> = {};
  try {
    // The next page crosses over while this one is written.
    for (let page = await ask("next", null); page !== null; ) {
      const coming = ask("next", null);
      const parts = new Map<string, Cell[][]>();
      for (const row of JSON.parse(page) as Cell[][]) {
        for (const at of messages) row[at] &&= render?.(row[at] as unknown as Message, locale) ?? null;
        const part = by ? String(row[partAt]) : "";
        parts.get(part)?.push(row) ?? parts.set(part, [row]);
      }
      for (const [part, rows] of parts) {
        const writer =
          writers.get(part) ?? (await openTable(path.replace(/\*(?=[^*]*$)/, part), format, columns));
        writers.set(part, writer);
        counts[part] = (counts[part] ?? 0) + rows.length;
        await writer.write(rows);
      }
      page = await coming;
    }
    return { rows: counts };
  } catch (error) {
    if (error instanceof Unwritable) return { problem: error.problem };
    throw error;
  } finally {
    for (const writer of writers.values()) await writer.close();
  }
}
