import type { Estimate } from "@/lib/stats/estimate";
import { scoreTest } from "@/lib/stats/score-test";
import type { Tested } from "@/lib/stats/tested";
import { share } from "./halves";
import { accuracyOf, beyondChance, beyondChanceBounds, less, measured, type PairResult } from "./pair-result";

/** Someone else's accuracy, over the questions that they and the model both answered. */
export type OtherAccuracy = {
  n: number;
  accuracy: Estimate;
  /** The model's accuracy less theirs. */
  lead: Estimate;
  /** Whether they did better than guessing. */
  beyondChance: Tested;
};

export function otherAccuracy(
  pairs: PairResult[],
  otherOn: (pair: PairResult) => PairResult | undefined,
): OtherAccuracy {
  const both = pairs.flatMap((pair) => {
    const other = otherOn(pair);
    const lead = less(accuracyOf(pair), other ? accuracyOf(other) : null);
    return other && lead !== null ? [{ other, lead }] : [];
  });
  const others = both.map(({ other }) => other);
  return {
    n: both.length,
    accuracy: share(measured(others, accuracyOf)),
    lead: scoreTest(
      both.map(({ lead }) => lead),
      { min: -1, max: 1 },
    ).estimate,
    beyondChance: scoreTest(measured(others, beyondChance), beyondChanceBounds(others)),
  };
}
