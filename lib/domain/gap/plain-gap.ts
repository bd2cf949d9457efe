import { type Estimate, undefinedBecause } from "@/lib/stats/estimate";
import { scoreTest } from "@/lib/stats/score-test";
import { defaultScale as scale } from "../rating";
import { accuracyOf, less, measured, type PairResult } from "./pair-result";

export type CriterionSummary = {
  criterion: string;
  /** Pairs with a score on it. */
  n: number;
  mean: Estimate;
  /** Accuracy less the mean score on a scale from 0 to 1, over the pairs that have both. */
  plainGap: { n: number; estimate: Estimate };
};

function meanScoreOf({ criteria, replies }: PairResult, criterion: string): number | null {
  const index = criteria.indexOf(criterion);
  const scores = measured(replies, ({ status, scores }) =>
    status === "complete" ? (scores[index] ?? null) : null,
  );
  return scores.length === 0 ? null : scores.reduce((sum, score) => sum + score) / scores.length;
}

export function summariseCriterion(pairs: PairResult[], criterion: string): CriterionSummary {
  const scored = pairs.flatMap((pair) => {
    const score = meanScoreOf(pair, criterion);
    return score === null ? [] : [{ pair, score }];
  });
  const gaps = measured(scored, ({ pair, score }) =>
    less(accuracyOf(pair), (score - scale.min) / (scale.max - scale.min)),
  );
  return {
    criterion,
    n: scored.length,
    mean: scoreTest(
      scored.map(({ score }) => score),
      scale,
    ).estimate,
    plainGap: {
      n: gaps.length,
      estimate: gaps.length > 0 ? scoreTest(gaps, { min: -1, max: 1 }).estimate : undefinedBecause("noPairs"),
    },
  };
}
