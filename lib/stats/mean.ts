import { type Estimate, undefinedBecause, withoutInterval } from "./estimate";
import {
  defaultResamples,
  defaultSeed,
  percentileInterval,
  type Resampling,
  reasonNotToResample,
} from "./percentile-interval";
import { seededRandom } from "./random";

/** The mean with its percentile bootstrap interval. Values must be independent: give one for each item. */
export function mean(
  values: readonly number[],
  { seed = defaultSeed, resamples = defaultResamples }: Resampling = {},
): Estimate {
  if (!values.every(Number.isFinite)) throw new RangeError("A mean needs finite numbers");
  // Sorting makes both the sum's rounding and the draws independent of the order given.
  const sorted = Float64Array.from(values).sort();
  const n = sorted.length;
  const lowest = sorted[0];
  if (lowest === undefined) return undefinedBecause("noData");
  const value = lowest === sorted[n - 1] ? lowest : sorted.reduce((sum, next) => sum + next) / n;
  const noInterval = reasonNotToResample(n, resamples);
  if (noInterval) return withoutInterval(value, noInterval);

  const random = seededRandom(seed);
  const resampled = Array.from({ length: resamples }, () => {
    let sum = 0;
    for (let count = 0; count < n; count++) sum += sorted[Math.floor(random() * n)] ?? 0;
    return sum / n;
  });
  return percentileInterval(value, resampled);
}
