import type { Observation } from "./cross-table";

/** Its categories are the whole numbers from `min` to `max`. */
export type Scale = { min: number; max: number };

/** A score rounded half up and clamped to the scale. */
export function categoryOf(score: number, { min, max }: Scale): number {
  return Math.min(max, Math.max(min, Math.floor(score + 0.5)));
}

/** Counts of pairs of categories, as `[x − min][y − min]`, over the whole scale whether used or not. */
export function confusion(pairs: Observation[], { min, max }: Scale): number[][] {
  const size = max - min + 1;
  const rows = Array.from({ length: size }, () => new Array<number>(size).fill(0));
  for (const { x, y } of pairs) {
    const row = rows[x - min];
    if (row) row[y - min] = (row[y - min] ?? 0) + 1;
  }
  return rows;
}
