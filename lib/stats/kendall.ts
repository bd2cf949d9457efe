import { type CrossTable, isConstant, type Margin } from "./cross-table";

/**
 * Kendall's tau-b: pairs of observations ordered alike less pairs ordered oppositely, scaled for ties.
 * Null when either side is constant.
 */
export function kendall(table: CrossTable): number | null {
  const { x, y, counts, total } = table;
  if (isConstant(x) || isConstant(y)) return null;
  const pairs = (total * total) / 2;
  const tiedX = tiedPairs(x.totals);
  const tiedY = tiedPairs(y.totals);
  const untied = pairs - tiedX - tiedY + tiedPairs(counts);
  return (untied - 2 * discordantPairs(y, counts)) / Math.sqrt((pairs - tiedX) * (pairs - tiedY));
}

/** Like `pairs` above, this includes each observation with itself. Those pairs cancel in every difference. */
function tiedPairs(counts: Float64Array): number {
  let pairs = 0;
  for (let index = 0; index < counts.length; index++) pairs += (counts[index] ?? 0) * (counts[index] ?? 0);
  return pairs / 2;
}

/**
 * Cells come ordered by x and then y, so each is discordant with exactly the earlier cells of higher y.
 * A Fenwick tree counts those in logarithmic time, which matters when scores are continuous.
 */
function discordantPairs({ values, levelOfCell }: Margin, counts: Float64Array): number {
  const tree = new Array<number>(values.length + 1).fill(0);
  let discordant = 0;
  for (let cell = 0; cell < counts.length; cell++) {
    const count = counts[cell] ?? 0;
    if (count === 0) continue;
    const fromTop = values.length - (levelOfCell[cell] ?? 0);
    for (let node = fromTop - 1; node > 0; node -= node & -node) discordant += count * (tree[node] ?? 0);
    for (let node = fromTop; node < tree.length; node += node & -node) tree[node] = (tree[node] ?? 0) + count;
  }
  return discordant;
}
