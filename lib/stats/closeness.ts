import { type CrossTable, spread } from "./cross-table";

/** The share of pairs of scores that are equal. */
export function exact(table: CrossTable): number {
  return shareWithin(table, 0);
}

/** The share of pairs of scores that differ by one point at most. */
export function withinOne(table: CrossTable): number {
  return shareWithin(table, 1);
}

/** By how much x exceeds y, on average. */
export function lean({ x, y }: CrossTable): number {
  return spread(x, x.values).mean - spread(y, y.values).mean;
}

/** The mean of y where x is 1, less its mean where x is 0. Null when either group is empty. */
export function contrast({ x, y, counts }: CrossTable): number | null {
  const [without = 0, within = 0] = x.totals;
  if (without === 0 || within === 0) return null;
  let difference = 0;
  for (let cell = 0; cell < counts.length; cell++) {
    const sum = (counts[cell] ?? 0) * (y.values[y.levelOfCell[cell] ?? 0] ?? 0);
    difference += x.levelOfCell[cell] === 1 ? sum / within : -sum / without;
  }
  return difference;
}

function shareWithin({ x, y, counts, total }: CrossTable, distance: number): number {
  let near = 0;
  for (let cell = 0; cell < counts.length; cell++) {
    const apart = (x.values[x.levelOfCell[cell] ?? 0] ?? 0) - (y.values[y.levelOfCell[cell] ?? 0] ?? 0);
    if (Math.abs(apart) <= distance) near += counts[cell] ?? 0;
  }
  return Math.min(1, near / total);
}
