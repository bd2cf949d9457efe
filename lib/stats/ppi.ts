import { normalQuantile, studentQuantile } from "./distributions";
import { average } from "./tested";

/** What people said (`y`) and what the judge said (`f`) of one unit, which stands for `weight` units. */
export type Labelled = { y: number; f: number; weight: number };

type Interval = { low: number; high: number };

export type Ppi = Interval & {
  value: number;
  /** How far the judge is leant on, from 0 to 1. */
  lambda: number;
  /** The large-sample interval, as ppi-python gives it. `low` and `high` are its small-sample form. */
  asymptotic: Interval;
};

/** With fewer, an interval would owe more to the widening below than to the data. */
export const leastLabelled = 10;

/**
 * A few anchors often show no disagreement at all with a judge that does err. This much is added to the
 * residuals' sum of squares, where one disagreement on a pass adds about 1. bench/gap.bench.ts checks it.
 */
const unseenDisagreement = 0.25;

function covariance(first: readonly number[], second: readonly number[]): number {
  const [a, b] = [average(first), average(second)];
  return average(first.map((value, index) => (value - a) * ((second[index] ?? b) - b)));
}

const variance = (values: readonly number[]): number => covariance(values, values);

function tunedLambda(units: readonly Labelled[], judged: readonly number[]): number {
  const [n, N] = [units.length, judged.length];
  const start = average(judged) + average(units.map(({ y, f, weight }) => weight * (y - f)));
  const ys = units.map(({ y, weight }) => weight * (y - start));
  const fs = units.map(({ f, weight }) => weight * (f - start));
  const spread = (variance([...fs, ...judged.map((f) => f - start)]) * (n + N)) / (n + N - 1);
  // A judge that never varies has nothing to add.
  if (spread < 1e-15) return 0;
  return Math.min(1, Math.max(0, covariance(ys, fs) / ((1 + n / N) * spread)));
}

/**
 * PPI++ (Angelopoulos, Duchi and Zrnic, 2023): the mean that people would have given, from the units
 * that they labelled and the judge's values for others. `shared` says that `judged` holds the labelled
 * units too, so that the two means are not independent.
 */
export function ppiMean(labelled: readonly Labelled[], judged: readonly number[], shared = false): Ppi {
  const [n, N] = [labelled.length, judged.length];
  if (n < 2 || N < 1) throw new RangeError("PPI++ needs two labelled units and one more that is judged");
  const usual = average(labelled.map(({ weight }) => weight));
  const units = labelled.map((unit) => ({ ...unit, weight: unit.weight / usual }));
  const lambda = tunedLambda(units, judged);
  const residuals = units.map(({ y, f, weight }) => weight * (y - lambda * f));
  const [rectifier, judgeMean] = [average(residuals), average(judged)];
  const value = lambda * judgeMean + rectifier;
  const ofJudge = (lambda ** 2 * variance(judged)) / N;
  const around = (half: number): Interval => ({ low: value - half, high: value + half });

  // The weights are scaled to their own sum, so each residual is centred before it is weighted.
  const centred = units.map(({ y, f, weight }) => weight * (y - lambda * f - rectifier));
  const effective = n / average(units.map(({ weight }) => weight ** 2));
  const degrees = Math.max(1, effective - 1);
  const ofAnchors = (variance(centred) * effective) / n / degrees + unseenDisagreement / effective / degrees;
  const together = average(units.map(({ f }, index) => (f - judgeMean) * (centred[index] ?? 0)));
  const ofBoth = shared ? Math.max(0, (2 * lambda * together) / N) : 0;
  return {
    value,
    lambda,
    asymptotic: around(normalQuantile(0.975) * Math.sqrt(ofJudge + variance(residuals) / n)),
    ...around(studentQuantile(0.975, degrees) * Math.sqrt(ofJudge + ofAnchors + ofBoth)),
  };
}
