import { type CrossTable, isConstant } from "./cross-table";

/** Cohen's kappa: exact agreement beyond chance. */
export function kappa(table: CrossTable): number | null {
  return weightedKappa(table, 0);
}

/** Cohen's kappa where a miss costs its distance on the scale. */
export function kappaLinear(table: CrossTable): number | null {
  return weightedKappa(table, 1);
}

/** Cohen's kappa where a miss costs the square of its distance on the scale. */
export function kappaQuadratic(table: CrossTable): number | null {
  return weightedKappa(table, 2);
}

/**
 * Distances are between the scores themselves, so a category that nobody used still keeps its
 * neighbours apart. Null when either side is constant: the formula then gives 0 whatever the other
 * side did, which would read as a finding.
 */
function weightedKappa({ x, y, counts, total }: CrossTable, power: 0 | 1 | 2): number | null {
  if (isConstant(x) || isConstant(y)) return null;
  let observed = 0;
  for (let cell = 0; cell < counts.length; cell++) {
    const distance = (x.values[x.levelOfCell[cell] ?? 0] ?? 0) - (y.values[y.levelOfCell[cell] ?? 0] ?? 0);
    observed += (counts[cell] ?? 0) * cost(distance, power);
  }
  let expected = 0;
  for (let row = 0; row < x.values.length; row++) {
    for (let column = 0; column < y.values.length; column++) {
      const distance = (x.values[row] ?? 0) - (y.values[column] ?? 0);
      expected += (x.totals[row] ?? 0) * (y.totals[column] ?? 0) * cost(distance, power);
    }
  }
  return 1 - (observed * total) / expected;
}

function cost(distance: number, power: 0 | 1 | 2): number {
  if (power === 0) return distance === 0 ? 0 : 1;
  return power === 1 ? Math.abs(distance) : distance * distance;
}
