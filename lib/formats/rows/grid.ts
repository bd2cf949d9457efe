// What delimited text and a workbook's sheet have in common: a header somewhere near the top, and rows under it.
import { message } from "@/lib/messages/message";
import { unguardFormula } from "../formula-guard";
import type { Known, RawBatch } from "./raw-row";

export const headerSearchRows = 50;

export type Line = { row: number; cells: string[] };
export type Header = { row: number; names: string[]; known: number; filled: number };

const isBlank = (cell: string): boolean => cell.trim() === "";

export function headerOf({ row, cells }: Line, known: Known): Header {
  const names = cells.map((cell) => cell.trim());
  return { row, names, known: known(names), filled: names.filter(Boolean).length };
}

/**
 * The row with the most known names, and rows above it are titles. With fewer than two to go by, which a
 * title or a cell can have by chance, it is the first row that is about as full as any.
 */
export function bestHeader<Candidate extends Header>(candidates: Candidate[]): Candidate | undefined {
  const ranked = candidates.toSorted((a, b) => b.known - a.known || a.row - b.row || b.filled - a.filled);
  if ((ranked[0]?.known ?? 0) >= 2) return ranked[0];
  const fullest = Math.max(1, ...candidates.map(({ filled }) => filled));
  const full = ranked.filter(({ filled }) => filled * 2 >= fullest);
  return (
    full.toSorted((a, b) => a.row - b.row).find(({ filled, known }) => filled > 1 || known > 0) ?? full[0]
  );
}

/** `spills` says that a cell past the header's last is a sign of a separator inside a cell. */
export function rowsUnder({ row: headerRow, names }: Header, lines: Line[], spills: boolean): RawBatch {
  const batch: RawBatch = { rows: [], problems: [] };
  const width = names.findLastIndex((name) => name !== "") + 1;
  for (const { row, cells } of lines) {
    // Files joined end to end repeat their header.
    const isHeader = names.every((name, column) => name === (cells[column] ?? "").trim());
    if (row <= headerRow || isHeader || cells.every(isBlank)) continue;
    if (spills && cells.length > width && !cells.slice(width).every(isBlank)) {
      batch.problems.push({ row, field: null, message: message("files.extraCells", { columns: width }) });
    }
    while (cells.length < width) cells.push("");
    batch.rows.push({ row, names, cells: cells.map(unguardFormula) });
  }
  return batch;
}
