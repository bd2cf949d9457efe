import { z } from "zod";
import { hasInterval } from "@/lib/stats/estimate";
import { proportion } from "@/lib/stats/proportion";

const share = z.number().min(0).max(1);

export const qualityRules = z.object({
  enforced: z.boolean(),
  goldPercent: z.int().min(0).max(50),
  goldBar: share,
  acceptanceBar: share,
  flaggedBar: share,
  attentionFails: z.int().min(1).max(20),
  wordsPerMinute: z.int().min(200).max(100_000),
});

export type QualityRules = z.infer<typeof qualityRules>;

export const defaultRules: QualityRules = {
  enforced: false,
  goldPercent: 10,
  goldBar: 0.75,
  acceptanceBar: 0.5,
  flaggedBar: 0.3,
  attentionFails: 2,
  wordsPerMinute: 1000,
};

/** What is known of one person's work. `badGold` is the part of `gold` whose right verdict is no. */
export type Tally = Record<
  | "answers"
  | "flaggedAnswers"
  | "streaks"
  | "gold"
  | "goldRight"
  | "badGold"
  | "badGoldRight"
  | "attention"
  | "attentionRight"
  | "written"
  | "flaggedWritten"
  | "decided"
  | "accepted",
  number
>;

export const ruleNames = ["attention", "gold", "acceptsAll", "sameAnswer", "flags", "acceptance"] as const;
export type RuleName = (typeof ruleNames)[number];

/** Rules are applied after every fault, which gives bad luck many chances. So a few never suffice. */
const fewestFaults = 3;

/** Whether even the top of the share's 95% interval is under the bar. */
function surelyUnder(good: number, all: number, bar: number): boolean {
  const estimate = proportion(good, all);
  return all - good >= fewestFaults && hasInterval(estimate) && estimate.high < bar;
}

export function brokenRule(tally: Tally, rules: QualityRules): RuleName | null {
  const oftenFlagged = (flagged: number, all: number): boolean =>
    surelyUnder(all - flagged, all, 1 - rules.flaggedBar);
  const broken: Record<RuleName, boolean> = {
    attention: tally.attention - tally.attentionRight >= rules.attentionFails,
    gold: surelyUnder(tally.goldRight, tally.gold, rules.goldBar),
    acceptsAll: surelyUnder(tally.badGoldRight, tally.badGold, rules.goldBar),
    sameAnswer: tally.streaks > 0,
    flags:
      oftenFlagged(tally.flaggedAnswers, tally.answers) || oftenFlagged(tally.flaggedWritten, tally.written),
    acceptance: surelyUnder(tally.accepted, tally.decided, rules.acceptanceBar),
  };
  return ruleNames.find((name) => broken[name]) ?? null;
}
