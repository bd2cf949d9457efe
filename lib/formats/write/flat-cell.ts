import { guardNoValue } from "../formula-guard";

/** A list as one cell of a table, in a form that the readers split again. */
export function listCell(list: string[]): string {
  return list.some((entry) => /[|;；[\r\n]/.test(entry)) ? JSON.stringify(list) : list.join("|");
}

export function flatCell<Other>(cell: string | string[] | Other): string | Other {
  if (Array.isArray(cell)) return guardNoValue(listCell(cell));
  return typeof cell === "string" ? guardNoValue(cell) : cell;
}
