import { type CrossTable, isConstant, midranks, type Observation, spread } from "./cross-table";

/**
 * Krippendorff's coincidences for one output: every ordered pair of two raters' scores, weighted so
 * that each score counts once however many raters there were. A lone score gives none.
 */
export function coincidences(scores: number[]): Observation[] {
  const tallies = new Map<number, number>();
  for (const score of scores) tallies.set(score, (tallies.get(score) ?? 0) + 1);
  const result: Observation[] = [];
  for (const [x, xs] of tallies) {
    for (const [y, ys] of tallies) {
      const pairs = xs * (x === y ? ys - 1 : ys);
      if (pairs > 0) result.push({ x, y, weight: pairs / (scores.length - 1) });
    }
  }
  return result;
}

/**
 * Krippendorff's ordinal alpha from a table of coincidences. Null when every score is the same.
 * His ordinal distance between two scores equals the squared difference of their average ranks.
 */
export function ordinalAlpha({ x, y, counts, total }: CrossTable): number | null {
  if (isConstant(x)) return null;
  // The table is symmetric, so one side's ranks serve both.
  const ranks = midranks(x);
  let observed = 0;
  for (let cell = 0; cell < counts.length; cell++) {
    const distance = (ranks[x.levelOfCell[cell] ?? 0] ?? 0) - (ranks[y.levelOfCell[cell] ?? 0] ?? 0);
    observed += (counts[cell] ?? 0) * distance * distance;
  }
  const expected = (2 * total * spread(x, ranks).squares) / (total - 1);
  return 1 - observed / expected;
}
