import { type Estimate, undefinedBecause } from "@/lib/stats/estimate";
import { scoreTest } from "@/lib/stats/score-test";
import { defaultScale as scale } from "../rating";
import { accuracyOf, less, type PairResult } from "./pair-result";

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
  if (index < 0) return null;
  let [sum, count] = [0, 0];
  for (const { status, scores } of replies) {
    const score = status === "complete" ? (scores[index] ?? null) : null;
    if (score === null) continue;
    sum += score;
    count++;
  }
  return count === 0 ? null : sum / count;
}

export function summariseCriterion(pairs: PairResult[], criterion: string): CriterionSummary {
  const scores: number[] = [];
  const gaps: number[] = [];
  for (const pair of pairs) {
    const score = meanScoreOf(pair, criterion);
    if (score === null) continue;
    scores.push(score);
    const gap = less(accuracyOf(pair), (score - scale.min) / (scale.max - scale.min));
    if (gap !== null) gaps.push(gap);
  }
  return {
    criterion,
    n: scores.length,
    mean: scoreTest(scores, scale).estimate,
    plainGap: {
      n: gaps.length,
      estimate: gaps.length > 0 ? scoreTest(gaps, { min: -1, max: 1 }).estimate : undefinedBecause("noPairs"),
    },
  };
}
