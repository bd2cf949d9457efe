// The browser build carries its own Buffer, and runs in Node as well.
import { stringify } from "csv-stringify/browser/esm/sync";
import { guardFormula } from "./formula-guard";

export type CsvRow = Record<string, string | number | boolean | null>;

/** CSV that Excel opens as UTF-8 and in which no text runs as a formula. Null is an empty cell. */
export function writeCsv(rows: CsvRow[], columns: string[]): string {
  const cells = [columns, ...rows.map((row) => columns.map((column) => row[column] ?? null))];
  const body = stringify(cells, {
    cast: { string: guardFormula, boolean: String },
    // Some spreadsheets also split at semicolons and tabs, and drop spaces outside quotes.
    quoted_match: /[;\t\r\n]|^\s|\s$/,
  });
  return `\uFEFF${body}`;
}
