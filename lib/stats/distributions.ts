import betainc from "@stdlib/math-base-special-betainc";
import normalBelow from "@stdlib/stats-base-dists-normal-cdf";
import normal from "@stdlib/stats-base-dists-normal-quantile";
import tCdf from "@stdlib/stats-base-dists-t-cdf";
import tQuantile from "@stdlib/stats-base-dists-t-quantile";

export const studentCdf = (t: number, degrees: number): number => tCdf(t, degrees);

export const studentQuantile = (p: number, degrees: number): number => tQuantile(p, degrees);

export const normalCdf = (z: number): number => normalBelow(z, 0, 1);

export const normalQuantile = (p: number): number => normal(p, 0, 1);

/** The chance of at most `successes` in `trials`. */
export function binomialCdf(successes: number, trials: number, p: number): number {
  return successes >= trials ? 1 : betainc(1 - p, trials - successes, successes + 1, true, false);
}
