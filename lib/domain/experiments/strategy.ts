import { z } from "zod";
import { message } from "@/lib/messages/message";
import { seededRandom } from "@/lib/stats/random";
import { issueWith } from "../field-problems";
import { wordsOf } from "../quality/words";
import { optionalText, requiredText } from "../text";

export const reconParts = ["firstOrder", "formulation", "secondOrder", "refinement"] as const;

/** The limit of each private call. The reply has the experiment's. */
const thinkingTokens = z.int().min(1).max(32_000).default(300);
const on = z.boolean().default(true);
const setting = optionalText(2000).default("");
const phrases = z
  .array(
    requiredText(100).refine(
      (phrase) => wordsOf(phrase).length > 0,
      issueWith(message("experiments.errors.notAWord")),
    ),
  )
  .max(50)
  .default([]);

/** Strict, so that a misspelt option is refused rather than run at its default. */
export const strategy = z.discriminatedUnion("name", [
  z.strictObject({ name: z.literal("plain") }),
  z.strictObject({ name: z.literal("system-prompt"), scene: setting, role: setting, tone: setting }),
  z.strictObject({ name: z.literal("few-shot"), examples: z.int().min(1).max(20).default(3) }),
  z.strictObject({ name: z.literal("monologue"), thinkingTokens }),
  z.strictObject({ name: z.literal("reflection"), rounds: z.int().min(1).max(5).default(1), thinkingTokens }),
  z.strictObject({
    name: z.literal("recon"),
    firstOrder: on,
    formulation: on,
    secondOrder: on,
    refinement: on,
    thinkingTokens,
  }),
  z
    .strictObject({
      name: z.literal("words"),
      required: phrases,
      banned: phrases,
      tries: z.int().min(1).max(10).default(3),
    })
    .refine(({ required, banned }) => required.length + banned.length > 0, {
      path: ["required"],
      ...issueWith(message("experiments.errors.noWords")),
    }),
  z.strictObject({ name: z.literal("best-of"), n: z.int().min(2).max(16).default(4) }),
]);

export type Strategy = z.output<typeof strategy>;
export type StrategyName = Strategy["name"];
export type OptionsOf<Name extends StrategyName> = Omit<Extract<Strategy, { name: Name }>, "name">;

export const strategyNames: StrategyName[] = strategy.options.map(({ shape }) => shape.name.value);

/** Stands for options that are too long for a name. */
function mark(options: unknown[]): string {
  const drawn = Math.floor(seededRandom(JSON.stringify(options))() * 36 ** 4);
  return `#${drawn.toString(36).padStart(4, "0")}`;
}

function detailsOf(chosen: Strategy): (string | false)[] {
  switch (chosen.name) {
    case "system-prompt": {
      const texts = [chosen.scene, chosen.role, chosen.tone];
      return [texts.some(Boolean) && mark(texts)];
    }
    case "few-shot":
      return [String(chosen.examples)];
    case "reflection":
      return [chosen.rounds > 1 && `×${chosen.rounds}`];
    case "recon":
      return reconParts.map((part) => !chosen[part] && `−${part}`);
    case "words":
      return [mark([chosen.required, chosen.banned, chosen.tries])];
    case "best-of":
      return [String(chosen.n)];
    default:
      return [];
  }
}

/** An identifier, the same in every language, which differs wherever the options do. */
export function strategyLabel(chosen: Strategy): string {
  const limited = "thinkingTokens" in chosen && chosen.thinkingTokens !== thinkingTokens.parse(undefined);
  return [chosen.name, ...detailsOf(chosen), limited && `≤${chosen.thinkingTokens}`]
    .filter(Boolean)
    .join(" ");
}
