import { ascending } from "./order";

/** Two scores seen together, such as a judge's and a person's for one output. */
export type Observation = { x: number; y: number; weight: number };

/** One side of a table: its distinct scores in ascending order, with the weight on each. */
export type Margin = {
  values: number[];
  totals: Float64Array;
  /** For each cell of the table, its index into `values`. */
  levelOfCell: Int32Array;
};

/**
 * The weight on each pair of scores that occurs, ordered by x and then y. Scores take few values, so
 * a statistic over the cells costs the same for a hundred outputs or a million. Pairs that never
 * occur have no cell, which keeps the table small when scores are continuous.
 */
export type CrossTable = { x: Margin; y: Margin; counts: Float64Array; total: number };

/** A table with a cell for every given pair of scores and no weight in any. */
export function emptyTable(observations: Observation[]): {
  table: CrossTable;
  cellOf: (observation: Observation) => number;
} {
  const xs = indexed(observations.map(({ x }) => x));
  const ys = indexed(observations.map(({ y }) => y));
  const codeOf = ({ x, y }: Observation): number => (xs.get(x) ?? 0) * ys.size + (ys.get(y) ?? 0);
  const cells = indexed(observations.map(codeOf));
  const margin = (levels: Map<number, number>, levelOf: (code: number) => number): Margin => ({
    values: [...levels.keys()],
    totals: new Float64Array(levels.size),
    levelOfCell: Int32Array.from(cells.keys(), levelOf),
  });
  return {
    table: {
      x: margin(xs, (code) => Math.floor(code / ys.size)),
      y: margin(ys, (code) => code % ys.size),
      counts: new Float64Array(cells.size),
      total: 0,
    },
    cellOf: (observation) => cells.get(codeOf(observation)) ?? 0,
  };
}

export function crossTable(observations: Observation[]): CrossTable {
  const { table, cellOf } = emptyTable(observations);
  for (const observation of observations) {
    const cell = cellOf(observation);
    table.counts[cell] = (table.counts[cell] ?? 0) + observation.weight;
  }
  updateTotals(table);
  return table;
}

/** Call after changing `counts`. */
export function updateTotals(table: CrossTable): void {
  sumInto(table.x, table.counts);
  table.total = sumInto(table.y, table.counts);
}

function sumInto({ totals, levelOfCell }: Margin, counts: Float64Array): number {
  totals.fill(0);
  let total = 0;
  for (let cell = 0; cell < counts.length; cell++) {
    const level = levelOfCell[cell] ?? 0;
    const count = counts[cell] ?? 0;
    totals[level] = (totals[level] ?? 0) + count;
    total += count;
  }
  return total;
}

export function isConstant({ totals }: Margin): boolean {
  let used = 0;
  for (let level = 0; level < totals.length && used < 2; level++) if (totals[level]) used++;
  return used < 2;
}

/** Each score's average rank, less a half: tied scores share the middle of the ranks that they span. */
export function midranks({ totals }: Margin): number[] {
  const ranks: number[] = [];
  let below = 0;
  for (let level = 0; level < totals.length; level++) {
    const tied = totals[level] ?? 0;
    ranks.push(below + tied / 2);
    below += tied;
  }
  return ranks;
}

/** The mean and the sum of squared deviations, when the margin's levels stand for `values`. */
export function spread({ totals }: Margin, values: number[]): { mean: number; squares: number } {
  let total = 0;
  let sum = 0;
  for (let level = 0; level < totals.length; level++) {
    total += totals[level] ?? 0;
    sum += (totals[level] ?? 0) * (values[level] ?? 0);
  }
  const mean = sum / total;
  let squares = 0;
  for (let level = 0; level < totals.length; level++) {
    const deviation = (values[level] ?? 0) - mean;
    squares += (totals[level] ?? 0) * deviation * deviation;
  }
  return { mean, squares };
}

function indexed(values: number[]): Map<number, number> {
  return new Map([...new Set(values)].sort(ascending).map((value, index) => [value, index]));
}
