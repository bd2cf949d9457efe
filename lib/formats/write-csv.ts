import { guardFormula } from "./formula-guard";

export type CsvRow = Record<string, string | number | boolean | null>;

/** Some spreadsheets also split at semicolons and tabs, and drop spaces outside quotes. */
const needsQuotes = /[",;\t\r\n]|^\s|\s$/;

// csv-stringify's checks on each cell took a third of a large export's time.
function csvCell(cell: CsvRow[string]): string {
  if (typeof cell !== "string") return String(cell ?? "");
  const text = guardFormula(cell);
  return needsQuotes.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

/** No text in them runs as a formula. Null is an empty cell. */
export function csvLines(rows: CsvRow[string][][]): string {
  return rows.map((row) => `${row.map(csvCell).join(",")}\n`).join("");
}

/** By this mark Excel opens the file as UTF-8. */
export const byteOrderMark = "\uFEFF";

export function writeCsv(rows: CsvRow[], columns: string[]): string {
  return (
    byteOrderMark + csvLines([columns, ...rows.map((row) => columns.map((column) => row[column] ?? null))])
  );
}
