import { bootstrap, countItems, type ItemObservation, type TableStatistic } from "./bootstrap";
import { contrast } from "./closeness";
import type { CrossTable } from "./cross-table";
import { type Estimate, type Reason, undefinedBecause, withoutInterval } from "./estimate";
import { minimumItems, type Resampling } from "./percentile-interval";

/** Two outputs correlate at exactly 1 or −1 whatever their scores. */
const minimumOutputs = 3;

type Basis = {
  /** How many outputs the observations came from, and the reason to give when there are none. */
  outputs: number;
  whenNone: Reason;
  whenUndefined: (...tables: CrossTable[]) => Reason;
};

/** The bootstrap, where there are enough outputs for a figure to mean anything. */
export function overOutputs<Name extends string>(
  lists: ItemObservation[][],
  statistics: Record<Name, TableStatistic>,
  { outputs, whenNone, whenUndefined }: Basis,
  options: Resampling,
): Record<Name, Estimate> {
  if (outputs >= minimumOutputs) return bootstrap(lists, statistics, whenUndefined, options);
  const estimate = undefinedBecause(outputs === 0 ? whenNone : "tooFewOutputs");
  return Object.fromEntries(Object.keys(statistics).map((name) => [name, estimate])) as Record<
    Name,
    Estimate
  >;
}

/** The mean of y where x is 1, less its mean where x is 0. Each group must be large enough by itself. */
export function groupContrast(list: ItemObservation[], options: Resampling): Estimate {
  const groups = [0, 1].map((group) => list.filter(({ x }) => x === group));
  if (groups.some(({ length }) => length < minimumOutputs)) return undefinedBecause("tooFewOutputs");
  const estimate = bootstrap([list], { contrast }, () => "tooFewOutputs", options).contrast;
  const tooFew = groups.some((group) => countItems([group]) < minimumItems);
  return tooFew && estimate.value !== null ? withoutInterval(estimate.value, "tooFewItems") : estimate;
}
