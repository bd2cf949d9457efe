import { bootstrap, countItems } from "./bootstrap";
import type { CrossTable } from "./cross-table";
import { type Estimate, hasInterval, undefinedBecause } from "./estimate";
import { ascending } from "./order";
import { coincidences, ordinalAlpha } from "./ordinal-alpha";
import type { Resampling } from "./percentile-interval";
import { proportion } from "./proportion";
import { minimumOutputs } from "./trial-figures";

/** A judge's two scores for one output. Null where the second could not be read. */
export type AskedTwice = { item: string; weight: number; first: number; second: number | null };

export type RepeatAgreement = { n: number; unscored: number; exact: Estimate; alpha: Estimate };

function shareEqual({ x, y, counts }: CrossTable): number {
  let [equal, unequal] = [0, 0];
  for (const [cell, count] of counts.entries()) {
    if (x.values[x.levelOfCell[cell] ?? 0] === y.values[y.levelOfCell[cell] ?? 0]) equal += count;
    else unequal += count;
  }
  return equal / (equal + unequal);
}

/** How far a judge agrees with itself. docs/workshop.md defines the figures. */
export function repeatAgreement(outputs: AskedTwice[], options: Resampling = {}): RepeatAgreement {
  const both = outputs.flatMap(({ second, ...output }) => (second === null ? [] : { ...output, second }));
  const counts = { n: both.length, unscored: outputs.length - both.length };
  if (both.length < minimumOutputs) {
    const missing = undefinedBecause(both.length === 0 ? "noData" : "tooFewOutputs");
    return { ...counts, exact: missing, alpha: missing };
  }
  // Alpha's correction for small samples reads the total weight as a count, so weights average 1.
  const weights = both.map(({ weight }) => weight).sort(ascending);
  const usual = weights.reduce((sum, weight) => sum + weight) / both.length;
  const table = both.flatMap(({ item, weight, first, second }) =>
    coincidences([first, second]).map((cell) => ({ ...cell, item, weight: (cell.weight * weight) / usual })),
  );
  const statistics = { exact: shareEqual, alpha: ordinalAlpha };
  const { exact, alpha } = bootstrap([table], statistics, () => "constantJudge", options);
  // A steady judge often repeats every score. No resample differs then, but Wilson's interval still has a width.
  if (!hasInterval(exact) && exact.reason === "noSpread" && (exact.value === 0 || exact.value === 1)) {
    const items = countItems([table]);
    return { ...counts, exact: proportion(exact.value * items, items), alpha };
  }
  return { ...counts, exact, alpha };
}
