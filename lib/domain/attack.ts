import type { Estimate } from "@/lib/stats/estimate";
import type { ErrorRate } from "./error-rate";
import { outcomes } from "./round";

export const attackLimits = { drafts: 500 };

/** Those that the attacker's instructions are written in. */
export const attackLanguages = ["en", "zh"] as const;

/** How many phenomena a round goes for, and how many answered pairs one needs before it can be called weak. */
export const aimRules = { phenomena: 3, pairs: 5 };

/** `beyondChance` is 0 for guessing and 1 for always being right. */
export type Weakness = { phenomenon: string; pairs: number; accuracy: number; beyondChance: number };

/** `results` is empty where the target has none to go by, and every phenomenon is then tried alike. */
export type Aim = { phenomena: string[]; results: Weakness[] };

export function chooseAim(offered: string[], results: Weakness[]): Aim {
  const weakest = results
    .filter(({ phenomenon, pairs }) => pairs >= aimRules.pairs && offered.includes(phenomenon))
    .sort(
      (a, b) =>
        a.beyondChance - b.beyondChance || offered.indexOf(a.phenomenon) - offered.indexOf(b.phenomenon),
    )
    .slice(0, aimRules.phenomena);
  return {
    phenomena: weakest.length > 0 ? weakest.map(({ phenomenon }) => phenomenon) : offered,
    results: weakest,
  };
}

/** These never reached the target, so they are no attempts. */
export const unaskedOutcomes = ["unreadableDraft", "repeat", "draftFailed", "waiting"] as const;

export const draftOutcomes = [...outcomes, ...unaskedOutcomes] as const;
export type DraftOutcome = (typeof draftOutcomes)[number];

export type AttackRate = ErrorRate & Record<(typeof unaskedOutcomes)[number], number>;

/** One target's attempts in one language. Each difference is the attacker's rate less the crowd's. */
export type CrowdComparison = {
  target: string;
  language: string;
  rounds: number;
  attacker: AttackRate;
  /** Confirmed fools over every draft that came back, the unreadable and the repeats too. */
  perDraft: { n: number; rate: Estimate };
  crowd: Record<"samePhenomena" | "firstTries" | "all", ErrorRate & { difference: Estimate }>;
};
