import { type Estimate, undefinedBecause } from "@/lib/stats/estimate";
import { tTest } from "@/lib/stats/t-test";
import { type Difference, differenceOf } from "../gap/comparison";
import {
  type GenerationSummary,
  share,
  summariseGeneration,
  summariseUnderstanding,
  type UnderstandingSummary,
} from "../gap/halves";
import { type CriterionStanding, type Standing, standingIn, weakest } from "../gap/judge-standing";
import { accuracyOf, measured, type PairResult, passRateOf, type Status, shareOf } from "../gap/pair-result";
import { pairedGap } from "../gap/paired-gap";
import { type Decided, decideAmong, rowOf } from "../gap/rows";
import { type Diversity, diversityOf } from "./diversity";
import type { Strategy } from "./strategy";
import { keepsRules } from "./word-rules";

/** One reply, and what all its calls took, those from the cache too. `tokens` is null where the server gives none. */
export type MadeReply = {
  status: Status;
  text: string;
  calls: number;
  tokens: number | null;
  milliseconds: number;
  /** A decoding setting was left out of one of its calls. */
  dropped: boolean;
  /** Whether the chooser gave any of its candidates a score. */
  ranked: boolean;
};

export type ArmPair = PairResult & { made: MadeReply[] };

/** Every arm lists the same pairs in the same order. */
export type ArmData = {
  system: string;
  strategy: Strategy;
  baseline: number | null;
  pairs: ArmPair[];
  judge: CriterionStanding[];
};

type Effort = Record<"calls" | "tokens" | "seconds", Estimate>;

export type ArmResult = {
  system: string;
  baseline: string | null;
  understanding: UnderstandingSummary;
  generation: GenerationSummary & { unfitting: Estimate };
  gap: Estimate;
  diversity: Diversity;
  /** Of the whole replies, where the arm has word rules. */
  wordsHeld: { finally: Estimate; atFirstTry: Estimate } | null;
  perReply: Effort;
  /** Null for the first arm, and where either side is not comparable. */
  lessBaseline: (Effort & Record<"passRate" | "accuracy", Difference & Decided>) | null;
  /** Replies made without a decoding setting. With any, the arm is compared with nothing. */
  withoutSettings: number;
  /** Best-of replies that are merely the first candidate, as the chooser scored none. */
  unranked: number;
  failed: number;
  judge: Standing | null;
};

const whole = ({ made }: ArmPair): MadeReply[] => made.filter(({ status }) => status === "complete");

/** A reply that was cut off was paid for all the same. */
function effortOf({ made }: ArmPair, take: (reply: MadeReply) => number | null): number | null {
  const ended = made.filter(({ status }) => status !== "pending" && status !== "failed");
  const values = measured(ended, take);
  if (values.length === 0 || values.length < ended.length) return null;
  return values.reduce((sum, each) => sum + each) / values.length;
}

function efforts(over: (measure: (pair: ArmPair) => number | null) => number[]): Effort {
  const of = (take: (reply: MadeReply) => number | null): Estimate =>
    tTest(over((pair) => effortOf(pair, take))).estimate;
  return {
    calls: of(({ calls }) => calls),
    tokens: of(({ tokens }) => tokens),
    seconds: of(({ milliseconds }) => milliseconds / 1000),
  };
}

function complement(estimate: Estimate): Estimate {
  if (estimate.value === null || estimate.low === null) return undefinedBecause(estimate.reason);
  return { value: 1 - estimate.value, low: 1 - estimate.high, high: 1 - estimate.low };
}

function wordsHeld({ strategy, pairs }: ArmData): ArmResult["wordsHeld"] {
  if (strategy.name !== "words") return null;
  const within = (tries: number): Estimate =>
    share(
      measured(pairs, (pair) =>
        shareOf(whole(pair), ({ text, calls }) => calls <= tries && keepsRules(text, strategy)),
      ),
    );
  return { finally: within(strategy.tries), atFirstTry: within(1) };
}

const countOf = ({ pairs }: ArmData, holds: (reply: MadeReply) => boolean): number =>
  pairs.reduce((sum, { made }) => sum + made.filter(holds).length, 0);

const withoutSettings = (arm: ArmData): number => countOf(arm, ({ dropped }) => dropped);

function standingOf({ pairs, judge }: ArmData): Standing | null {
  const standings = pairs
    .filter(({ replies }) => replies.length > 0)
    .flatMap((pair) =>
      judge.flatMap((each) => (pair.criteria.includes(each.criterion) ? standingIn(rowOf(pair), each) : [])),
    );
  return weakest([...new Set(standings)]);
}

function against(
  arm: ArmData,
  baseline: ArmData | undefined,
  passScore: number,
): (Effort & Record<"passRate" | "accuracy", Difference>) | null {
  if (!baseline || withoutSettings(arm) + withoutSettings(baseline) > 0) return null;
  const both = (measure: (pair: ArmPair) => number | null): [number, number][] =>
    arm.pairs.flatMap((pair, index): [number, number][] => {
      const other = baseline.pairs[index];
      const [own, base] = [measure(pair), other ? measure(other) : null];
      return own === null || base === null ? [] : [[own, base]];
    });
  const passRates = both((pair) => passRateOf(pair, passScore));
  return {
    ...efforts((measure) => both(measure).map(([own, base]) => own - base)),
    passRate: differenceOf("generation", passRates, arm.pairs),
    accuracy: differenceOf("understanding", both(accuracyOf), arm.pairs),
  };
}

/** Each arm alone and against its baseline. Holm's correction is across the arms, for each measure. */
export function armResults(arms: ArmData[], passScore: number): ArmResult[] {
  const baselineOf = ({ baseline }: ArmData): ArmData | undefined => arms[baseline ?? -1];
  const differences = arms.map((arm) => against(arm, baselineOf(arm), passScore));
  const onPassRate = decideAmong(differences.flatMap((each) => each?.passRate ?? []));
  const onAccuracy = decideAmong(differences.flatMap((each) => each?.accuracy ?? []));
  return arms.map((arm, index) => {
    const { system, pairs, strategy } = arm;
    const generation = summariseGeneration(pairs, passScore);
    const less = differences[index];
    const outputs = pairs.flatMap(({ answers, replies }) => [...answers, ...replies]);
    return {
      system,
      baseline: baselineOf(arm)?.system ?? null,
      understanding: summariseUnderstanding(pairs),
      generation: { ...generation, unfitting: complement(generation.passRate) },
      gap: pairedGap(pairs, passScore).estimate,
      diversity: diversityOf(pairs.map((pair) => whole(pair).map(({ text }) => text))),
      wordsHeld: wordsHeld(arm),
      perReply: efforts((measure) => measured(pairs, measure)),
      lessBaseline: less
        ? { ...less, passRate: onPassRate(less.passRate), accuracy: onAccuracy(less.accuracy) }
        : null,
      withoutSettings: withoutSettings(arm),
      unranked:
        strategy.name === "best-of"
          ? countOf(arm, ({ status, ranked }) => status === "complete" && !ranked)
          : 0,
      failed: outputs.filter(({ status }) => status === "failed").length,
      judge: standingOf(arm),
    };
  });
}
