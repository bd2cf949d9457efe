import type { ItemObservation } from "./bootstrap";
import { exact } from "./closeness";
import type { Estimate } from "./estimate";
import { coincidences, ordinalAlpha } from "./ordinal-alpha";
import { overOutputs } from "./over-outputs";
import type { Resampling } from "./percentile-interval";
import { type ScoredOutput, scoresBy } from "./scored-outputs";

export type RepeatedVerdicts = { selfExact: Estimate; selfAlpha: Estimate; selfN: number };

/** A judge's agreement with itself, over the outputs on which it gave two or more readable verdicts. */
export function repeatedVerdicts(
  outputs: ScoredOutput[],
  judge: string,
  options: Resampling,
): RepeatedVerdicts {
  const list: ItemObservation[] = [];
  let selfN = 0;
  for (const { item, weight, ratings } of outputs) {
    const verdicts = scoresBy(ratings, judge, "judge");
    if (verdicts.length < 2) continue;
    selfN++;
    for (const pair of coincidences(verdicts)) list.push({ ...pair, item, weight: weight * pair.weight });
  }
  const basis = {
    outputs: selfN,
    whenNone: "notAskedAgain",
    whenUndefined: () => "constantJudge" as const,
  } as const;
  return { ...overOutputs([list], { selfExact: exact, selfAlpha: ordinalAlpha }, basis, options), selfN };
}
