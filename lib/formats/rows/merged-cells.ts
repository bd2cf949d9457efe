import { limits } from "@/lib/domain/limits";
import type { Line } from "./grid";
import type { ZippedXml } from "./zipped-xml";

export function columnOf(reference: string): number {
  return (
    [...reference.replace(/\d+$/, "")].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0) - 1
  );
}

/**
 * A cell that is merged down a column holds for all its rows, as one situation does for several questions.
 * A sheet lists its merges after its rows, so this reads it through first. Call the result on each line in turn.
 */
export async function mergedCells(
  zip: ZippedXml,
  path: string,
  headerRow: number,
): Promise<(line: Line) => void> {
  const starts = new Map<number, [column: number, lastRow: number][]>();
  let held = "";
  for await (const stretch of zip.text(path, limits.streamedBytes)) {
    const text = held + stretch;
    const cut = Math.max(text.lastIndexOf(">") + 1, text.length - 200);
    held = text.slice(cut);
    const merges = text
      .slice(0, cut)
      .matchAll(/<(?:\w+:)?mergeCell ref=["']([A-Z]{1,3})(\d+):[A-Z]+(\d+)["']/g);
    for (const [, letters = "", first, last] of merges) {
      const row = Number(first);
      if (row > headerRow) starts.set(row, [...(starts.get(row) ?? []), [columnOf(letters), Number(last)]]);
    }
  }
  const open = new Map<number, { text: string; lastRow: number }>();
  return ({ row, cells }) => {
    for (const [column, { text, lastRow }] of open) {
      if (row > lastRow) open.delete(column);
      else {
        while (cells.length < column) cells.push("");
        cells[column] = text;
      }
    }
    for (const [column, lastRow] of starts.get(row) ?? [])
      open.set(column, { text: cells[column] ?? "", lastRow });
  };
}
