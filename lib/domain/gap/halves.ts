import type { Estimate } from "@/lib/stats/estimate";
import { type Classified, macroF1 } from "@/lib/stats/macro-f1";
import { scoreTest } from "@/lib/stats/score-test";
import { average } from "@/lib/stats/tested";
import {
  accuracyOf,
  answered,
  beyondChance,
  measured,
  type PairResult,
  passRateOf,
  scoredReplies,
  shareBounds,
  shareOf,
} from "./pair-result";

export type UnderstandingCounts = {
  /** Pairs with an answer. */
  n: number;
  accuracy: Estimate;
  /** What guessing would score. */
  chance: number | null;
  /** Answers that name no option. They count as wrong. */
  unreadable: number;
  unreadableRate: Estimate;
  /** Calls that failed, were refused or are still to come. */
  missing: number;
};

export type UnderstandingSummary = UnderstandingCounts & { macroF1: Estimate; beyondChance: number | null };

export type GenerationCounts = {
  /** Pairs with a whole reply that has a score on each of its criteria, and those replies. */
  n: number;
  replies: number;
  /** Whole replies that lack a score. */
  unscored: number;
  /** Cut off, empty, refused, failed or still to come. */
  missing: number;
};

export type GenerationSummary = GenerationCounts & { passRate: Estimate };

/** Wilson's interval holds at any size, so a share always has one. */
export const share = (values: number[]): Estimate => scoreTest(values, shareBounds, 1).estimate;

export const meanOrNull = (values: number[]): number | null => (values.length > 0 ? average(values) : null);

const sum = (pairs: PairResult[], count: (pair: PairResult) => number): number =>
  pairs.reduce((total, pair) => total + count(pair), 0);

/** Options differ from pair to pair, so the classes are the letters under which the model met them. */
function asLetters(pair: PairResult): Classified[] {
  return answered(pair).map(({ rotation, choice }) => {
    const letter = (option: number): number => (option - rotation + pair.options) % pair.options;
    return { key: letter(pair.key ?? 0), choice: choice === null ? null : letter(choice) };
  });
}

export function countUnderstanding(all: PairResult[]): UnderstandingCounts {
  const pairs = all.filter((pair) => answered(pair).length > 0);
  return {
    n: pairs.length,
    accuracy: share(measured(pairs, accuracyOf)),
    chance: meanOrNull(pairs.map(({ options }) => 1 / options)),
    unreadable: sum(pairs, (pair) => answered(pair).filter(({ choice }) => choice === null).length),
    unreadableRate: share(
      measured(pairs, (pair) => shareOf(answered(pair), ({ choice }) => choice === null)),
    ),
    missing: sum(all, (pair) => pair.answers.length - answered(pair).length),
  };
}

export function summariseUnderstanding(pairs: PairResult[]): UnderstandingSummary {
  return {
    ...countUnderstanding(pairs),
    macroF1: macroF1(pairs.map(asLetters).filter((cluster) => cluster.length > 0)),
    beyondChance: meanOrNull(measured(pairs, beyondChance)),
  };
}

export function countGeneration(pairs: PairResult[]): GenerationCounts {
  const replies = sum(pairs, (pair) => scoredReplies(pair).length);
  const whole = sum(pairs, (pair) => pair.replies.filter(({ status }) => status === "complete").length);
  return {
    n: sum(pairs, (pair) => Number(scoredReplies(pair).length > 0)),
    replies,
    unscored: whole - replies,
    missing: sum(pairs, (pair) => pair.replies.length) - whole,
  };
}

export function summariseGeneration(pairs: PairResult[], passScore: number): GenerationSummary {
  return {
    ...countGeneration(pairs),
    passRate: share(measured(pairs, (pair) => passRateOf(pair, passScore))),
  };
}
