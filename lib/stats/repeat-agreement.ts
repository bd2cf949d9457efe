import { countItems } from "./bootstrap";
import { exact } from "./closeness";
import type { Estimate } from "./estimate";
import { ascending } from "./order";
import { coincidences, ordinalAlpha } from "./ordinal-alpha";
import { overOutputs } from "./over-outputs";
import type { Resampling } from "./percentile-interval";
import { proportion } from "./proportion";

/** A judge's two scores for one output. Null where the second could not be read. */
export type AskedTwice = { item: string; weight: number; first: number; second: number | null };

export type RepeatAgreement = { n: number; unscored: number; exact: Estimate; alpha: Estimate };

/** How far a judge agrees with itself. docs/workshop.md defines the figures. */
export function repeatAgreement(outputs: AskedTwice[], options: Resampling = {}): RepeatAgreement {
  const both = outputs.flatMap(({ second, ...output }) => (second === null ? [] : { ...output, second }));
  const counts = { n: both.length, unscored: outputs.length - both.length };
  // Alpha's correction for small samples reads the total weight as a count, so weights average 1.
  const weights = both.map(({ weight }) => weight).sort(ascending);
  const usual = weights.reduce((sum, weight) => sum + weight, 0) / both.length;
  const table = both.flatMap(({ item, weight, first, second }) =>
    coincidences([first, second]).map((cell) => ({ ...cell, item, weight: (cell.weight * weight) / usual })),
  );
  const basis = {
    outputs: both.length,
    whenNone: "noData",
    whenUndefined: () => "constantJudge" as const,
  } as const;
  const figures = overOutputs([table], { exact, alpha: ordinalAlpha }, basis, options);
  const repeated = both.filter(({ first, second }) => first === second).length;
  if (figures.exact.value === null || (repeated > 0 && repeated < both.length)) {
    return { ...counts, ...figures };
  }
  // A steady judge often repeats every score. No resample differs then, but Wilson's interval still has a width.
  const items = countItems([table]);
  return { ...counts, ...figures, exact: proportion(repeated === 0 ? 0 : items, items) };
}
