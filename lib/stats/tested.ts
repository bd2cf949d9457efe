import type { Estimate } from "./estimate";

/** A mean with its interval, and the two-sided p-value for its being 0. Null where no test can be made. */
export type Tested = { n: number; estimate: Estimate; p: number | null };

/** With fewer pairs than this, a mean gets no interval and no test. */
export const leastPairs = 10;

/** Sorting first makes the rounding independent of the order given. */
export function average(values: readonly number[]): number {
  return (
    Float64Array.from(values)
      .sort()
      .reduce((sum, value) => sum + value, 0) / values.length
  );
}

/** A mean that is 0 on paper, as thirds can add up to, must not take a sign from rounding. */
export function settled(mean: number): number {
  return Math.abs(mean) < 1e-12 ? 0 : mean;
}
