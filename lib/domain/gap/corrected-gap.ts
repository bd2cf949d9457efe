import { type Estimate, type Reason, undefinedBecause } from "@/lib/stats/estimate";
import { type Labelled, leastLabelled, type Ppi, ppiMean } from "@/lib/stats/ppi";
import { scoreTest } from "@/lib/stats/score-test";
import { average } from "@/lib/stats/tested";
import {
  beyondChance,
  gapBounds,
  isScored,
  less,
  measured,
  type PairResult,
  passes,
  type Reply,
  shareOf,
} from "./pair-result";

/** The paired gap as people would have scored the replies. `n` counts the pairs that they did score. */
export type CorrectedGap = { n: number; estimate: Estimate } & (
  | { method: "none" | "people" }
  | ({ method: "ppi"; judged: number } & Pick<Ppi, "lambda" | "asymptotic">)
);

const anchored = (replies: Reply[]): Reply[] =>
  replies.filter(({ anchor }) => anchor && isScored(anchor.scores));

function humanGap(pair: PairResult, replies: Reply[], passScore: number): number | null {
  return less(
    beyondChance(pair),
    shareOf(anchored(replies), ({ anchor }) => passes(anchor?.scores ?? [], passScore)),
  );
}

const whole = ({ replies }: PairResult): Reply[] => replies.filter(({ status }) => status === "complete");

/**
 * A reply that the judge left unscored counts here as failing. PPI++ is valid whatever stands in for the
 * judge, whereas leaving such replies out would drop just the ones that it found hard.
 */
function judgeGap(pair: PairResult, replies: Reply[], passScore: number): number | null {
  return less(
    beyondChance(pair),
    shareOf(replies, ({ scores }) => isScored(scores) && passes(scores, passScore)),
  );
}

/** People's value and the judge's are taken over the same replies: those of the pair that people scored. */
function labelledOf(pair: PairResult, passScore: number): Labelled | null {
  const replies = whole(pair);
  const y = humanGap(pair, replies, passScore);
  if (y === null) return null;
  const f = judgeGap(pair, anchored(replies), passScore) ?? y;
  // A pair is labelled if any of its replies is drawn, so one with more replies has the better chance.
  const chance = average(measured(anchored(replies), ({ anchor }) => anchor?.inclusionProbability ?? null));
  return { y, f, weight: 1 / (1 - (1 - chance) ** replies.length) };
}

export function correctedGap(all: PairResult[], passScore: number): CorrectedGap {
  const none = (n: number, reason: Reason): CorrectedGap => ({
    n,
    method: "none",
    estimate: undefinedBecause(reason),
  });
  const pairs = all.filter((pair) => beyondChance(pair) !== null && whole(pair).length > 0);
  if (pairs.length === 0) return none(0, "noPairs");
  const byPeople = measured(pairs, (pair) => humanGap(pair, pair.replies, passScore));
  if (byPeople.length === 0) return none(0, "noAnchors");

  const judged = pairs.flatMap((pair) => {
    const f = judgeGap(pair, whole(pair), passScore);
    return f === null ? [] : [{ f, label: labelledOf(pair, passScore) }];
  });
  const labelled = judged.flatMap(({ label }) => label ?? []);
  const rest = judged.filter(({ label }) => !label);
  if (rest.length === 0) {
    return { n: byPeople.length, method: "people", estimate: scoreTest(byPeople, gapBounds(pairs)).estimate };
  }
  if (labelled.length < leastLabelled) return none(labelled.length, "tooFewAnchors");

  // After an uneven draw the pairs left over are no fair sample of the row, but the whole row is.
  const uneven = labelled.some(({ weight }) => Math.abs(weight / (labelled[0]?.weight ?? weight) - 1) > 1e-9);
  const others = (uneven ? judged : rest).map(({ f }) => f);
  const { value, low, high, lambda, asymptotic } = ppiMean(labelled, others, uneven);
  const { min, max } = gapBounds(pairs);
  const estimate = {
    value,
    low: Math.min(value, Math.max(min, low)),
    high: Math.max(value, Math.min(max, high)),
  };
  return { n: labelled.length, method: "ppi", estimate, judged: others.length, lambda, asymptotic };
}
