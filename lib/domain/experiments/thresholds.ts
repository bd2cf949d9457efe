import { z } from "zod";
import type { Estimate } from "@/lib/stats/estimate";
import type { ArmResult } from "./results";

const least = z.number().min(0).max(1).optional();

/** The least that every arm must reach. With `on: low`, its interval's low end must. */
export const thresholds = z.strictObject({
  accuracy: least,
  passRate: least,
  wordsHeld: least,
  /** In the pass rate, over its baseline. A negative one allows that much loss. */
  gain: z.number().min(-1).max(1).optional(),
  on: z.enum(["value", "low"]).default("value"),
  /** The share of answers or replies that may be missing from a figure that is checked. */
  missing: z.number().min(0).max(1).default(0.1),
});

export type Thresholds = z.output<typeof thresholds>;

const measures = ["accuracy", "passRate", "wordsHeld", "gain"] as const;
type Measure = (typeof measures)[number];

export type Check = {
  system: string;
  measure: Measure;
  least: number;
  found: number | null;
  missing: number;
  mostMissing: number;
  passed: boolean;
};

/** Undefined where the measure does not apply to the arm, and null where it does but has no figure. */
function figureOf(arm: ArmResult, measure: Measure): Estimate | null | undefined {
  if (measure === "accuracy") return arm.understanding.accuracy;
  if (measure === "passRate") return arm.generation.passRate;
  if (measure === "wordsHeld") return arm.wordsHeld?.finally;
  return arm.baseline === null ? undefined : (arm.lessBaseline?.passRate.estimate ?? null);
}

function missingFrom({ understanding, generation }: ArmResult, measure: Measure): number {
  const shareOf = (part: number, rest: number): number => (part === 0 ? 0 : part / (part + rest));
  const { missing, unscored, replies } = generation;
  if (measure === "accuracy") return shareOf(understanding.missing, understanding.n);
  return measure === "wordsHeld"
    ? shareOf(missing, unscored + replies)
    : shareOf(missing + unscored, replies);
}

/** A gain rests on its baseline's replies as much as on its own. */
function armsBehind(arm: ArmResult, measure: Measure, arms: ArmResult[]): ArmResult[] {
  return measure === "gain" ? [arm, ...arms.filter(({ system }) => system === arm.baseline)] : [arm];
}

/** A figure that is undefined, or rests on too little, fails. So does a threshold that applies to no arm. */
export function checkThresholds(arms: ArmResult[], asked: Thresholds): Check[] {
  const mostMissing = asked.missing;
  return measures.flatMap((measure) => {
    const least = asked[measure];
    if (least === undefined) return [];
    const checks = arms.flatMap((arm): Check[] => {
      const figure = figureOf(arm, measure);
      if (figure === undefined) return [];
      const found = figure === null || figure.value === null ? null : figure[asked.on];
      const missing = Math.max(...armsBehind(arm, measure, arms).map((each) => missingFrom(each, measure)));
      const passed = found !== null && found >= least - 1e-12 && missing <= mostMissing;
      return [{ system: arm.system, measure, least, found, missing, mostMissing, passed }];
    });
    return checks.length > 0
      ? checks
      : [{ system: "–", measure, least, found: null, missing: 0, mostMissing, passed: false }];
  });
}
