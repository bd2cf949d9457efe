// The browser build carries its own Buffer, and runs in Node as well.
import { stringify } from "csv-stringify/browser/esm/sync";
import { guardFormula } from "./formula-guard";

export type CsvRow = Record<string, string | number | boolean | null>;

/** No text in them runs as a formula. Null is an empty cell. */
export function csvLines(rows: CsvRow[string][][]): string {
  return stringify(rows, {
    cast: { string: guardFormula, boolean: String },
    // Some spreadsheets also split at semicolons and tabs, and drop spaces outside quotes.
    quoted_match: /[;\t\r\n]|^\s|\s$/,
  });
}

/** By this mark Excel opens the file as UTF-8. */
export const byteOrderMark = "\uFEFF";

export function writeCsv(rows: CsvRow[], columns: string[]): string {
  return (
    byteOrderMark + csvLines([columns, ...rows.map((row) => columns.map((column) => row[column] ?? null))])
  );
}
