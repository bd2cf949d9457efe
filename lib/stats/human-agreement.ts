import type { ItemObservation } from "./bootstrap";
import { categoryOf, type Scale } from "./confusion";
import type { Estimate } from "./estimate";
import { kappa } from "./kappa";
import { coincidences, ordinalAlpha } from "./ordinal-alpha";
import { overOutputs } from "./over-outputs";
import type { Resampling } from "./percentile-interval";
import type { ScoredOutput } from "./scored-outputs";

export type HumanAgreement = {
  humanAlpha: Estimate;
  fleissKappa: Estimate;
  /** Outputs scored by two or more people. */
  humanAlphaN: number;
};

/** How far people agree with each other, over the outputs that two or more of them scored. */
export function humanAgreement(
  outputs: ScoredOutput[],
  options: Resampling & { scale: Scale },
): HumanAgreement {
  const shared = outputs.filter(({ humans }) => humans.length >= 2);
  const ofScores: ItemObservation[] = [];
  const ofCategories: ItemObservation[] = [];
  for (const { item, weight, humans } of shared) {
    for (const { x, y, weight: share } of coincidences(humans)) {
      ofScores.push({ item, x, y, weight: weight * share });
      // With each output counted once, Cohen's formula on this symmetric table is Fleiss's.
      const [row, column] = [categoryOf(x, options.scale), categoryOf(y, options.scale)];
      ofCategories.push({ item, x: row, y: column, weight: (weight * share) / humans.length });
    }
  }
  const basis = {
    outputs: shared.length,
    whenNone: "noSecondHuman",
    whenUndefined: () => "constantHumans" as const,
  } as const;
  return {
    ...overOutputs([ofScores], { humanAlpha: ordinalAlpha }, basis, options),
    ...overOutputs([ofCategories], { fleissKappa: kappa }, basis, options),
    humanAlphaN: shared.length,
  };
}
