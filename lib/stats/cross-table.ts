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

/** A table, and the means to fill it again. Observations that are equal in x, y and weight are of one kind. */
export type Tabulated = {
  table: CrossTable;
  kinds: number;
  /** Each observation's kind. Kinds are numbered by their content. */
  kindOf: Int32Array;
  /** Replaces the table's counts, given how many observations there are of each kind. */
  fill: (tally: Int32Array) => void;
};

/** Whole numbers are counted first and weighted after, so no rounding depends on the order of the observations. */
export function tabulate(observations: Observation[]): Tabulated {
  const { length } = observations;
  const xs = levels(length, (i) => observations[i]?.x ?? 0);
  const ys = levels(length, (i) => observations[i]?.y ?? 0);
  const weights = levels(length, (i) => observations[i]?.weight ?? 0);
  const [height, depth] = [ys.values.length, weights.values.length];
  const cells = levels(length, (i) => (xs.levelOf[i] ?? 0) * height + (ys.levelOf[i] ?? 0));
  const kinds =
    depth === 1
      ? { values: cells.values.map((_, cell) => cell), levelOf: cells.levelOf }
      : levels(length, (i) => (cells.levelOf[i] ?? 0) * depth + (weights.levelOf[i] ?? 0));
  const cellOfKind = Int32Array.from(kinds.values, (code) => Math.floor(code / depth));
  const weightOfKind = Float64Array.from(kinds.values, (code) => weights.values[code % depth] ?? 0);

  const margin = (values: number[], levelOf: (code: number) => number): Margin => ({
    values,
    totals: new Float64Array(values.length),
    levelOfCell: Int32Array.from(cells.values, levelOf),
  });
  const counts = new Float64Array(cells.values.length);
  const x = margin(xs.values, (code) => Math.floor(code / height));
  const table = { x, y: margin(ys.values, (code) => code % height), counts, total: 0 };
  function fill(tally: Int32Array): void {
    counts.fill(0);
    for (let kind = 0; kind < tally.length; kind++) {
      const cell = cellOfKind[kind] ?? 0;
      counts[cell] = (counts[cell] ?? 0) + (tally[kind] ?? 0) * (weightOfKind[kind] ?? 0);
    }
    sumInto(table.x, counts);
    table.total = sumInto(table.y, counts);
  }

  const observed = new Int32Array(kinds.values.length);
  for (const kind of kinds.levelOf) observed[kind] = (observed[kind] ?? 0) + 1;
  fill(observed);
  return { table, kinds: observed.length, kindOf: kinds.levelOf, fill };
}

export function crossTable(observations: Observation[]): CrossTable {
  return tabulate(observations).table;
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

/** The distinct values that `count` things have, in ascending order, and where each thing's stands among them. */
function levels(
  count: number,
  valueAt: (index: number) => number,
): { values: number[]; levelOf: Int32Array } {
  const firstSeen = new Map<number, number>();
  const levelOf = new Int32Array(count);
  // Neighbours are often equal, and then need no look-up.
  let [last, level] = [Number.NaN, 0];
  for (let index = 0; index < count; index++) {
    const value = valueAt(index);
    if (value !== last) {
      last = value;
      level = firstSeen.get(value) ?? firstSeen.size;
      if (level === firstSeen.size) firstSeen.set(value, level);
    }
    levelOf[index] = level;
  }
  const values = [...firstSeen.keys()].sort(ascending);
  const positions = new Int32Array(values.length);
  for (const [position, value] of values.entries()) positions[firstSeen.get(value) ?? 0] = position;
  for (let index = 0; index < count; index++) levelOf[index] = positions[levelOf[index] ?? 0] ?? 0;
  return { values, levelOf };
}
