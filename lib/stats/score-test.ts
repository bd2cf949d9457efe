import { normalCdf, normalQuantile } from "./distributions";
import { undefinedBecause, withoutInterval } from "./estimate";
import { leastPairs, settled, type Tested } from "./tested";

/** The least and the greatest value that could have been seen. */
export type Bounds = { min: number; max: number };

/** The distinct values in order, and how often each occurs. */
type Tally = { distinct: Float64Array; counts: Float64Array };

const critical = normalQuantile(0.975) ** 2;

function tally(values: readonly number[]): Tally {
  const counts = new Map<number, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  const distinct = Float64Array.from(counts.keys()).sort();
  return { distinct, counts: distinct.map((value) => counts.get(value) ?? 0) };
}

/** The last point, going from `from` to `to`, at which `holds` is still true. */
function edge(from: number, to: number, holds: (point: number) => boolean): number {
  let [inside, outside] = [from, to];
  for (let step = 0; step < 44; step++) {
    const middle = (inside + outside) / 2;
    if (holds(middle)) inside = middle;
    else outside = middle;
  }
  return inside;
}

/**
 * The likeliest distribution with mean `mu` weighs each value by 1 / (1 + tilt · (value − mu)), and puts
 * any weight left over on a bound. Its variance is (mean − mu) / tilt, so z² is n · (mean − mu) · tilt.
 */
function zSquared(
  { distinct, counts }: Tally,
  n: number,
  mean: number,
  mu: number,
  { min, max }: Bounds,
): number {
  if (mean === mu) return 0;
  const steepest = 1 / (mu - (mean > mu ? min : max));
  const tilt = edge(0, steepest, (tried) => {
    let pull = 0;
    for (let index = 0; index < distinct.length; index++) {
      const distance = (distinct[index] ?? mu) - mu;
      pull += ((counts[index] ?? 0) * distance) / (1 + tried * distance);
    }
    return pull * (mean - mu) > 0;
  });
  return n * (mean - mu) * tilt;
}

/**
 * The score test and interval for the mean of bounded values. It is Wilson's for values of 0 and 1, and
 * Tango's for −1, 0 and 1. The t-test takes its variance from the sample, and so is far too sure of one
 * that happens to lack a rare value, such as a lucky guess. This takes it from the mean being tried.
 */
export function scoreTest(values: readonly number[], bounds: Bounds, least = leastPairs): Tested {
  const { min, max } = bounds;
  const seen = tally(values);
  if (!seen.distinct.every((value) => value >= min - 1e-9 && value <= max + 1e-9))
    throw new RangeError(`A value is not within ${min} and ${max}`);
  const n = values.length;
  if (n === 0) return { n, estimate: undefinedBecause("noData"), p: null };
  const value = settled(
    seen.distinct.reduce((sum, each, index) => sum + each * (seen.counts[index] ?? 0), 0) / n,
  );
  if (n < least) return { n, estimate: withoutInterval(value, "tooFewPairs"), p: null };

  const end = (bound: number): number =>
    Math.abs(bound - value) < 1e-12
      ? value
      : edge(value, bound, (mu) => zSquared(seen, n, value, mu, bounds) < critical);
  const z = min < 0 && max > 0 ? Math.sqrt(zSquared(seen, n, value, 0, bounds)) : null;
  return { n, estimate: { value, low: end(min), high: end(max) }, p: z === null ? null : 2 * normalCdf(-z) };
}
