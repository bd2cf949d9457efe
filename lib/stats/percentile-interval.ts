import { type Estimate, type Reason, withoutInterval } from "./estimate";

/** With 0 resamples, values come at once and without intervals. */
export type Resampling = { seed?: number | string; resamples?: number };

export const defaultSeed = 1;
export const defaultResamples = 2000;
/** Resampling fewer items than this gives intervals that are far too narrow. */
export const minimumItems = 10;
export const minimumResamples = 100;

const tail = 0.025;

export function reasonNotToResample(items: number, resamples: number): Reason | null {
  if (items < minimumItems) return "tooFewItems";
  if (resamples === 0) return "notResampled";
  return resamples < minimumResamples ? "tooFewResamples" : null;
}

/**
 * The middle 95% of a statistic's resampled values, interpolated as NumPy's `quantile` does.
 *
 * A null is a resample in which the statistic was undefined. Dropping those would narrow the interval
 * just where the data are weakest, so each counts against both ends: as the lowest value when finding
 * the low end, and as the highest when finding the high end. Once they fill a tail, there is no interval.
 */
export function percentileInterval(value: number, resampled: (number | null)[]): Estimate {
  const sorted = Float64Array.from(resampled.filter((draw) => draw !== null)).sort();
  const depth = tail * (resampled.length - 1) - (resampled.length - sorted.length);
  if (depth < 0) return withoutInterval(value, "unstable");
  const low = at(sorted, depth);
  const high = at(sorted, sorted.length - 1 - depth);
  // An interval of no width would claim a certainty that no finite sample gives.
  if (high - low <= 1e-12 * Math.max(Math.abs(low), Math.abs(high)))
    return withoutInterval(value, "noSpread");
  return { value, low, high };
}

function at(sorted: Float64Array, position: number): number {
  const below = sorted[Math.floor(position)] ?? 0;
  const above = sorted[Math.ceil(position)] ?? 0;
  return below + (above - below) * (position % 1);
}
