import { type CrossTable, emptyTable, isConstant, type Observation, updateTotals } from "./cross-table";
import { type Estimate, type Reason, undefinedBecause, withoutInterval } from "./estimate";
import {
  defaultResamples,
  defaultSeed,
  percentileInterval,
  type Resampling,
  reasonNotToResample,
} from "./percentile-interval";
import { seededRandom } from "./random";

/** Null where a side of the table is constant. */
export type TableStatistic = (table: CrossTable) => number | null;

/** What one item adds to the table: `weights[i]` to the cell `cells[i]`. */
type Contribution = { cells: number[]; weights: number[] };

/** All contributions end to end, for the innermost loop. Item `i` runs from `starts[i]` to `starts[i + 1]`. */
type Packed = { starts: Int32Array; cells: Int32Array; weights: Float64Array };

/**
 * Each statistic with its percentile interval, from resampling whole items. An item is the list of
 * its observations. `whenConstant` names the reason to give when a side of the table never varies.
 */
export function bootstrap<Name extends string>(
  items: Observation[][],
  statistics: Record<Name, TableStatistic>,
  whenConstant: { x: Reason; y: Reason },
  { seed = defaultSeed, resamples = defaultResamples }: Resampling,
): Record<Name, Estimate> {
  const { table, cellOf } = emptyTable(items.flat());
  // Ordering items by content makes the draws independent of row order and of every name and id.
  const contributions = pack(items.map((item) => contributionOf(item, cellOf)).sort(byContent));
  const timesDrawn = new Int32Array(items.length).fill(1);
  fill(table, contributions, timesDrawn);

  const constant = isConstant(table.x) ? whenConstant.x : whenConstant.y;
  const results = Object.entries<TableStatistic>(statistics).map(([name, statistic]) => ({
    name,
    statistic,
    value: statistic(table),
    resampled: [] as (number | null)[],
  }));

  const noInterval = reasonNotToResample(items.length, resamples);
  const defined = results.filter(({ value }) => value !== null);
  const random = seededRandom(seed);
  for (let round = 0; round < resamples && !noInterval && defined.length > 0; round++) {
    draw(timesDrawn, random);
    fill(table, contributions, timesDrawn);
    for (const { statistic, resampled } of defined) resampled.push(statistic(table));
  }

  return Object.fromEntries(
    results.map(({ name, value, resampled }) => {
      if (value === null) return [name, undefinedBecause(constant)];
      return [name, noInterval ? withoutInterval(value, noInterval) : percentileInterval(value, resampled)];
    }),
  ) as Record<Name, Estimate>;
}

function contributionOf(item: Observation[], cellOf: (observation: Observation) => number): Contribution {
  const weights = new Map<number, number>();
  for (const observation of item.toSorted((a, b) => a.x - b.x || a.y - b.y || a.weight - b.weight)) {
    const cell = cellOf(observation);
    weights.set(cell, (weights.get(cell) ?? 0) + observation.weight);
  }
  return { cells: [...weights.keys()], weights: [...weights.values()] };
}

function byContent(a: Contribution, b: Contribution): number {
  let order = a.cells.length - b.cells.length;
  for (let index = 0; order === 0 && index < a.cells.length; index++) {
    order =
      (a.cells[index] ?? 0) - (b.cells[index] ?? 0) || (a.weights[index] ?? 0) - (b.weights[index] ?? 0);
  }
  return order;
}

function pack(contributions: Contribution[]): Packed {
  const starts = new Int32Array(contributions.length + 1);
  for (const [item, { cells }] of contributions.entries())
    starts[item + 1] = (starts[item] ?? 0) + cells.length;
  return {
    starts,
    cells: Int32Array.from(contributions.flatMap(({ cells }) => cells)),
    weights: Float64Array.from(contributions.flatMap(({ weights }) => weights)),
  };
}

function draw(timesDrawn: Int32Array, random: () => number): void {
  timesDrawn.fill(0);
  for (let count = 0; count < timesDrawn.length; count++) {
    const item = Math.floor(random() * timesDrawn.length);
    timesDrawn[item] = (timesDrawn[item] ?? 0) + 1;
  }
}

function fill(table: CrossTable, { starts, cells, weights }: Packed, timesDrawn: Int32Array): void {
  const { counts } = table;
  counts.fill(0);
  for (let item = 0; item < timesDrawn.length; item++) {
    const times = timesDrawn[item];
    if (!times) continue;
    const end = starts[item + 1] ?? 0;
    for (let index = starts[item] ?? 0; index < end; index++) {
      const cell = cells[index] ?? 0;
      counts[cell] = (counts[cell] ?? 0) + times * (weights[index] ?? 0);
    }
  }
  updateTotals(table);
}
