import type { Estimate } from "@/lib/stats/estimate";
import { mean } from "@/lib/stats/mean";
import { compareText } from "@/lib/stats/order";
import { proportion } from "@/lib/stats/proportion";

type Status = "pending" | "complete" | "cutOff" | "empty" | "refused" | "failed";

/** What one run made of one pair. A half that the pair lacks is null. */
export type PairResult = {
  phenomenon: string[];
  understanding: { status: Status; options: number; answer: number; choice: number | null } | null;
  /** `scores` has each criterion that the reply was sent to the judge on, with null where it got no score. */
  generation: { status: Status; scores: Record<string, number | null> } | null;
};

export type UnderstandingSummary = {
  n: number;
  accuracy: Estimate;
  /** What guessing would score. */
  chance: number | null;
  /** Counted in `n`, as wrong. */
  unreadable: number;
  /** Failed, refused or not yet made, and so not in `n`. */
  missing: number;
};

export type GenerationSummary = {
  /** Whole replies with a score on every one of their criteria. */
  n: number;
  passRate: Estimate;
  /** Whole replies that lack a score. */
  unscored: number;
  /** Cut off, empty, refused, failed or not yet made. */
  missing: number;
  criteria: { criterion: string; n: number; mean: Estimate }[];
};

export type GapRow = { understanding: UnderstandingSummary; generation: GenerationSummary };

/** A pair with several phenomena counts under each, and once in `all`. */
export type GapProfile = { all: GapRow; phenomena: (GapRow & { phenomenon: string })[] };

function summariseUnderstanding(results: PairResult[]): UnderstandingSummary {
  const asked = results.flatMap(({ understanding }) => understanding ?? []);
  const answered = asked.filter(({ status }) => ["complete", "cutOff", "empty"].includes(status));
  const n = answered.length;
  return {
    n,
    accuracy: proportion(answered.filter(({ choice, answer }) => choice === answer).length, n),
    chance: n === 0 ? null : answered.reduce((sum, { options }) => sum + 1 / options, 0) / n,
    unreadable: answered.filter(({ choice }) => choice === null).length,
    missing: asked.length - n,
  };
}

function summariseGeneration(
  results: PairResult[],
  criteria: string[],
  passScore: number,
): GenerationSummary {
  const asked = results.flatMap(({ generation }) => generation ?? []);
  const whole = asked
    .filter(({ status }) => status === "complete")
    .map(({ scores }) => new Map(Object.entries(scores)));
  // One low score would already fail a partly scored reply, but counting only those would bias the rate.
  const scored = whole
    .map((scores) => [...scores.values()])
    .filter((scores): scores is number[] => scores.length > 0 && !scores.includes(null));
  const passed = scored.filter((scores) => scores.every((score) => score >= passScore));
  return {
    n: scored.length,
    passRate: proportion(passed.length, scored.length),
    unscored: whole.length - scored.length,
    missing: asked.length - whole.length,
    criteria: criteria.map((criterion) => {
      const scores = whole.flatMap((byCriterion) => byCriterion.get(criterion) ?? []);
      return { criterion, n: scores.length, mean: mean(scores) };
    }),
  };
}

export function gapProfile(results: PairResult[], criteria: string[], passScore: number): GapProfile {
  const rowOf = (rows: PairResult[]): GapRow => ({
    understanding: summariseUnderstanding(rows),
    generation: summariseGeneration(rows, criteria, passScore),
  });
  const names = [...new Set(results.flatMap(({ phenomenon }) => phenomenon))].sort(compareText);
  return {
    all: rowOf(results),
    phenomena: names.map((phenomenon) => ({
      phenomenon,
      ...rowOf(results.filter((result) => result.phenomenon.includes(phenomenon))),
    })),
  };
}
