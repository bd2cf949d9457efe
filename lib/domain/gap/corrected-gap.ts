import { type Estimate, type Reason, undefinedBecause } from "@/lib/stats/estimate";
import { type Labelled, leastLabelled, type Ppi, ppiMean } from "@/lib/stats/ppi";
import { scoreTest } from "@/lib/stats/score-test";
import { average } from "@/lib/stats/tested";
import {
  beyondChance,
  gapBounds,
  gapOf,
  isScored,
  less,
  measured,
  type PairResult,
  passes,
  type Reply,
  scoredReplies,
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

/** People's value and the judge's are taken over the same replies: those of the pair that both scored. */
function labelledOf(pair: PairResult, passScore: number): Labelled | null {
  const replies = scoredReplies(pair);
  const y = humanGap(pair, replies, passScore);
  if (y === null) return null;
  const f = gapOf({ ...pair, replies: anchored(replies) }, passScore) ?? y;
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
  const pairs = all.filter(
    (pair) => beyondChance(pair) !== null && pair.replies.some(({ status }) => status === "complete"),
  );
  if (pairs.length === 0) return none(0, "noPairs");
  const byPeople = measured(pairs, (pair) => humanGap(pair, pair.replies, passScore));
  if (byPeople.length === 0) return none(0, "noAnchors");

  const judged = pairs.flatMap((pair) => {
    const f = gapOf(pair, passScore);
    return f === null ? [] : [{ f, label: labelledOf(pair, passScore) }];
  });
  const labelled = judged.flatMap(({ label }) => label ?? []);
  const rest = judged.filter(({ label }) => !label);
  // Where the judge scored no pair that people did not, it has nothing to add.
  if (rest.length === 0 && (labelled.length > 0 || byPeople.length === pairs.length)) {
    return { n: byPeople.length, method: "people", estimate: scoreTest(byPeople, gapBounds(pairs)).estimate };
  }
  if (labelled.length < leastLabelled) return none(labelled.length, "tooFewAnchors");

  // After an uneven draw the pairs left over are no fair sample of the row, but the whole row is.
  const uneven = labelled.some(({ weight }) => Math.abs(weight / (labelled[0]?.weight ?? weight) - 1) > 1e-9);
  const others = (uneven ? judged : rest).map(({ f }) => f);
  const { lambda, asymptotic, ...estimate } = ppiMean(labelled, others, uneven);
  return { n: labelled.length, method: "ppi", estimate, judged: others.length, lambda, asymptotic };
}
