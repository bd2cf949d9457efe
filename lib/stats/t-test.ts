import { studentCdf, studentQuantile } from "./distributions";
import { undefinedBecause, withoutInterval } from "./estimate";
import { average, leastPairs, settled, type Tested } from "./tested";

/** Student's interval and test for a mean. Given the differences within pairs, it is the paired t-test. */
export function tTest(values: readonly number[]): Tested {
  const n = values.length;
  if (n === 0) return { n, estimate: undefinedBecause("noData"), p: null };
  const value = settled(average(values));
  if (n < leastPairs) return { n, estimate: withoutInterval(value, "tooFewPairs"), p: null };
  const error = Math.sqrt(average(values.map((each) => (each - value) ** 2)) / (n - 1));
  if (error < 1e-12) return { n, estimate: withoutInterval(value, "sameValues"), p: null };
  const half = studentQuantile(0.975, n - 1) * error;
  return {
    n,
    estimate: { value, low: value - half, high: value + half },
    p: 2 * studentCdf(-Math.abs(value / error), n - 1),
  };
}
