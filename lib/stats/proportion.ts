import { type Estimate, undefinedBecause } from "./estimate";

/** The standard normal's 97.5th percentile. */
const z = 1.959963984540054;

/** A share of independent trials, with Wilson's 95% interval, which keeps its width at 0% and 100%. */
export function proportion(successes: number, n: number): Estimate {
  if (!(successes >= 0 && successes <= n)) throw new RangeError(`${successes} of ${n} is not a share`);
  if (n === 0) return undefinedBecause("noData");
  const centre = (successes + z ** 2 / 2) / (n + z ** 2);
  const half = (z * Math.sqrt((successes * (n - successes)) / n + z ** 2 / 4)) / (n + z ** 2);
  return {
    value: successes / n,
    // Rounding would leave these ends a hair off, and the value outside its own interval.
    low: successes === 0 ? 0 : centre - half,
    high: successes === n ? 1 : centre + half,
  };
}
