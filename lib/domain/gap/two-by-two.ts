import { mcNemar } from "@/lib/stats/mcnemar";
import { leastPairs } from "@/lib/stats/tested";
import { answered, type PairResult, passes, scoredReplies } from "./pair-result";

export const outcomes = ["both", "understoodOnly", "saidOnly", "neither"] as const;
export type Outcome = (typeof outcomes)[number];

export type TwoByTwo = Record<Outcome, number> & {
  /** McNemar's exact test, unadjusted. */
  p: number | null;
  /** The position of the understood pair whose reply failed on most criteria. */
  example: number | null;
};

/** The test needs one outcome a pair, so the first answer and the first scored reply stand for the rest. */
export function outcomeOf(pair: PairResult, passScore: number): Outcome | null {
  const [[answer], [reply]] = [answered(pair), scoredReplies(pair)];
  if (!answer || !reply) return null;
  const saidWell = passes(reply.scores, passScore);
  if (answer.choice === pair.key) return saidWell ? "both" : "understoodOnly";
  return saidWell ? "saidOnly" : "neither";
}

/** Failing on several criteria at once is less likely to be the judge's slip. */
function failures(pair: PairResult, passScore: number): number {
  return (scoredReplies(pair)[0]?.scores ?? []).filter((score) => !passes([score], passScore)).length;
}

export function twoByTwo(pairs: PairResult[], passScore: number): TwoByTwo {
  const counts = { both: 0, understoodOnly: 0, saidOnly: 0, neither: 0 };
  let [example, most] = [Number.POSITIVE_INFINITY, 0];
  for (const pair of pairs) {
    const outcome = outcomeOf(pair, passScore);
    if (outcome) counts[outcome]++;
    if (outcome !== "understoodOnly") continue;
    const failed = failures(pair, passScore);
    if (failed > most || (failed === most && pair.position < example))
      [example, most] = [pair.position, failed];
  }
  const n = outcomes.reduce((sum, outcome) => sum + counts[outcome], 0);
  return {
    ...counts,
    p: n < leastPairs ? null : mcNemar(counts.understoodOnly, counts.saidOnly),
    example: most > 0 ? example : null,
  };
}
