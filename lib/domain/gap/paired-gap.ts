import { undefinedBecause } from "@/lib/stats/estimate";
import { scoreTest } from "@/lib/stats/score-test";
import { tTest } from "@/lib/stats/t-test";
import type { Tested } from "@/lib/stats/tested";
import { meanOrNull } from "./halves";
import { beyondChance, gapBounds, gapOf, measured, type PairResult, passRateOf } from "./pair-result";

export type PairedGap = Tested & {
  /** The gap's two terms, over the same pairs. */
  beyondChance: number | null;
  passRate: number | null;
  /** For comparison only: it reports gaps that are not there when lucky guesses are rare. */
  tTest: Tested;
};

export function pairedGap(all: PairResult[], passScore: number): PairedGap {
  const pairs = all.filter((pair) => gapOf(pair, passScore) !== null);
  const gaps = measured(pairs, (pair) => gapOf(pair, passScore));
  const none = { n: 0, estimate: undefinedBecause("noPairs"), p: null };
  return {
    ...(gaps.length > 0 ? scoreTest(gaps, gapBounds(pairs)) : none),
    beyondChance: meanOrNull(measured(pairs, beyondChance)),
    passRate: meanOrNull(measured(pairs, (pair) => passRateOf(pair, passScore))),
    tTest: gaps.length > 0 ? tTest(gaps) : none,
  };
}
