import { type CrossTable, isConstant, spread } from "./cross-table";

/** How close the scores lie to a straight line, from −1 to 1. Null when either side is constant. */
export function pearson(table: CrossTable): number | null {
  return correlation(table, table.x.values, table.y.values);
}

/** Pearson's r when the table's levels stand for other numbers, such as their ranks. */
export function correlation({ x, y, counts }: CrossTable, xs: number[], ys: number[]): number | null {
  if (isConstant(x) || isConstant(y)) return null;
  const ofX = spread(x, xs);
  const ofY = spread(y, ys);
  let products = 0;
  for (let cell = 0; cell < counts.length; cell++) {
    const dx = (xs[x.levelOfCell[cell] ?? 0] ?? 0) - ofX.mean;
    const dy = (ys[y.levelOfCell[cell] ?? 0] ?? 0) - ofY.mean;
    products += (counts[cell] ?? 0) * dx * dy;
  }
  // Rounding can carry a perfect correlation just past 1.
  return Math.max(-1, Math.min(1, products / Math.sqrt(ofX.squares * ofY.squares)));
}
