import { type CrossTable, isConstant, type Observation, type Tabulated, tabulate } from "./cross-table";
import { type Estimate, type Reason, undefinedBecause, withoutInterval } from "./estimate";
import { ascending } from "./order";
import {
  defaultResamples,
  defaultSeed,
  percentileInterval,
  type Resampling,
  reasonNotToResample,
} from "./percentile-interval";
import { seededRandom } from "./random";

/** Observations with the same `item` are resampled together. */
export type ItemObservation = Observation & { item: number | string };

/** It gets one table for each list of observations. Null where it is undefined. */
export type TableStatistic = (...tables: CrossTable[]) => number | null;

/** Names the side of the first table that never varies, where x is a judge's score and y a human one. */
export function constantSide({ x }: CrossTable): Reason {
  return isConstant(x) ? "constantJudge" : "constantHumans";
}

/**
 * Each statistic with its percentile interval, from resampling whole items. All the lists share each
 * resample, so a difference between their tables is a paired one.
 */
export function bootstrap<Name extends string>(
  lists: ItemObservation[][],
  statistics: Record<Name, TableStatistic>,
  whenUndefined: (...tables: CrossTable[]) => Reason,
  { seed = defaultSeed, resamples = defaultResamples }: Resampling,
): Record<Name, Estimate> {
  const tabulated = lists.map(tabulate);
  const tables = tabulated.map(({ table }) => table);
  const reason = whenUndefined(...tables);
  const results = Object.entries<TableStatistic>(statistics).map(([name, statistic]) => ({
    name,
    statistic,
    value: statistic(...tables),
    resampled: [] as (number | null)[],
  }));

  const noInterval = reasonNotToResample(countItems(lists), resamples);
  const defined = results.filter(({ value }) => value !== null);
  if (!noInterval && defined.length > 0) {
    const resample = resampler(lists, tabulated, seededRandom(seed));
    for (let round = 0; round < resamples; round++) {
      resample();
      for (const { statistic, resampled } of defined) resampled.push(statistic(...tables));
    }
  }

  return Object.fromEntries(
    results.map(({ name, value, resampled }) => {
      if (value === null) return [name, undefinedBecause(reason)];
      return [name, noInterval ? withoutInterval(value, noInterval) : percentileInterval(value, resampled)];
    }),
  ) as Record<Name, Estimate>;
}

export function countItems(lists: ItemObservation[][]): number {
  const items = new Set<ItemObservation["item"]>();
  for (const list of lists) for (const { item } of list) items.add(item);
  return items.size;
}

/** Returns what refills the tables with the next resample. */
function resampler(lists: ItemObservation[][], tabulated: Tabulated[], random: () => number): () => void {
  const byItem = new Map<ItemObservation["item"], number[]>();
  const offsets = [0];
  for (const [index, { kindOf, kinds }] of tabulated.entries()) {
    const offset = offsets[index] ?? 0;
    for (const [position, { item }] of (lists[index] ?? []).entries()) {
      const own = byItem.get(item) ?? [];
      if (own.push(offset + (kindOf[position] ?? 0)) === 1) byItem.set(item, own);
    }
    offsets.push(offset + kinds);
  }
  // Ordering items by content makes the draws independent of row order and of every name and id.
  const { patternOf, starts, kinds, repeats } = pack(
    [...byItem.values()].map((own) => own.sort(ascending)).sort(byContent),
  );
  const timesDrawn = new Int32Array(starts.length - 1);
  const tally = new Int32Array(offsets.at(-1) ?? 0);
  const parts = tabulated.map(({ fill }, index) => ({
    fill,
    own: tally.subarray(offsets[index], offsets[index + 1]),
  }));

  return () => {
    timesDrawn.fill(0);
    for (let count = 0; count < patternOf.length; count++) {
      const pattern = patternOf[(random() * patternOf.length) | 0] ?? 0;
      timesDrawn[pattern] = (timesDrawn[pattern] ?? 0) + 1;
    }
    tally.fill(0);
    for (let pattern = 0; pattern < timesDrawn.length; pattern++) {
      const times = timesDrawn[pattern];
      if (!times) continue;
      const end = starts[pattern + 1] ?? 0;
      for (let index = starts[pattern] ?? 0; index < end; index++) {
        const kind = kinds[index] ?? 0;
        tally[kind] = (tally[kind] ?? 0) + times * (repeats[index] ?? 0);
      }
    }
    for (const { fill, own } of parts) fill(own);
  };
}

function byContent(a: number[], b: number[]): number {
  let order = a.length - b.length;
  for (let index = 0; order === 0 && index < a.length; index++) order = (a[index] ?? 0) - (b[index] ?? 0);
  return order;
}

/**
 * Items with the same content share a pattern. Pattern `p` holds `repeats[i]` observations of `kinds[i]`,
 * for each `i` from `starts[p]` up to `starts[p + 1]`.
 */
function pack(items: number[][]): Record<"patternOf" | "starts" | "kinds" | "repeats", Int32Array> {
  const patternOf = new Int32Array(items.length);
  const starts = [0];
  const kinds: number[] = [];
  const repeats: number[] = [];
  for (const [index, own] of items.entries()) {
    if (byContent(own, items[index - 1] ?? []) !== 0) {
      for (const [position, kind] of own.entries()) {
        if (kind === own[position - 1]) repeats.push((repeats.pop() ?? 0) + 1);
        else {
          kinds.push(kind);
          repeats.push(1);
        }
      }
      starts.push(kinds.length);
    }
    patternOf[index] = starts.length - 2;
  }
  return {
    patternOf,
    starts: Int32Array.from(starts),
    kinds: Int32Array.from(kinds),
    repeats: Int32Array.from(repeats),
  };
}
