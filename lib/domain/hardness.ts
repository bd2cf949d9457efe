import { difference } from "@/lib/stats/difference";
import type { Estimate } from "@/lib/stats/estimate";
import { groupBy } from "@/lib/stats/group-by";
import { type Bounds, scoreTest } from "@/lib/stats/score-test";
import { average } from "@/lib/stats/tested";
import {
  accuracyOf,
  beyondChance,
  beyondChanceBounds,
  measured,
  type PairResult,
  passRateOf,
  shareBounds,
} from "./gap/pair-result";

/** `situation` is shared by the pairs that have the same generation half. */
export type PlacedResult = PairResult & { situation: number };

export type Measure = { n: number; estimate: Estimate };

export type Difficulty = {
  pairs: number;
  accuracy: Measure;
  chance: number | null;
  /** A yes-or-no question is easier to guess than one of four options, so sets are compared on this. */
  beyondChance: Measure;
  passRate: Measure;
};

export type Change = { understanding: Estimate; passRate: Estimate };

function measure(values: number[], bounds: Bounds): Measure {
  const { n, estimate } = scoreTest(values, bounds);
  return { n, estimate };
}

export function difficultyOf(pairs: PlacedResult[], passScore: number): Difficulty {
  const guesses = measured(pairs, (pair) => (accuracyOf(pair) === null ? null : 1 / pair.options));
  // Fools on one situation repeat its generation task, which must count once.
  const passRates = [...groupBy(pairs, ({ situation }) => situation).values()]
    .map((same) => measured(same, (pair) => passRateOf(pair, passScore)))
    .filter((rates) => rates.length > 0)
    .map(average);
  return {
    pairs: pairs.length,
    accuracy: measure(measured(pairs, accuracyOf), shareBounds),
    chance: guesses.length > 0 ? average(guesses) : null,
    beyondChance: measure(measured(pairs, beyondChance), beyondChanceBounds(pairs)),
    passRate: measure(passRates, shareBounds),
  };
}

/** Below 0, the round's items are the harder. */
export function changeFrom(before: Difficulty, round: Difficulty): Change {
  return {
    understanding: difference(round.beyondChance.estimate, before.beyondChance.estimate),
    passRate: difference(round.passRate.estimate, before.passRate.estimate),
  };
}

/** `aimedAtIt` marks items that were kept for fooling the very model that is being measured. */
export type RoundHardness = Difficulty & { id: string; name: string; aimedAtIt: boolean; change: Change };
