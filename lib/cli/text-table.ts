/** Rows as lines of aligned columns. */
export function textTable(rows: string[][]): string {
  const cells = rows.map((row) => row.map(oneLine));
  const widths: number[] = [];
  for (const row of cells) {
    for (const [column, cell] of row.entries()) widths[column] = Math.max(widths[column] ?? 0, widthOf(cell));
  }
  const padded = (cell: string, column: number): string =>
    cell + " ".repeat((widths[column] ?? 0) - widthOf(cell));
  return cells.map((row) => row.map(padded).join("  ").trimEnd()).join("\n");
}

/** Text from a file may hold line breaks, and escape codes that a terminal would obey. */
export function oneLine(text: string): string {
  return text.replace(/\p{Cc}+/gu, " ");
}

/** A terminal gives Chinese, Japanese and Korean characters two columns. */
function widthOf(text: string): number {
  const wide = text.match(/[\p{Script=Han}\u3000-\u30FF\uAC00-\uD7A3\uFF01-\uFF60]/gu)?.length ?? 0;
  return [...text].length + wide;
}
