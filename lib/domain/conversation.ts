import { z } from "zod";
import { message } from "@/lib/messages/message";
import type { Estimate } from "@/lib/stats/estimate";
import { issueWith } from "./field-problems";
import { languageTag } from "./pair";
import { lengthInWords, wordsOf } from "./quality/words";
import { requiredText } from "./text";

export const conversationLimits = { turns: 20, samples: 20, scenarios: 200, characters: 4000 };

/** So many of the goal's words in a row are a quotation, and no longer a hint. */
const quotedWords = 8;

/** A goal that is strung together afresh still keeps half of its neighbouring words. A few may meet by chance. */
const quotedNeighbours = { share: 0.5, least: 5 };

/** Whether a text holds the goal, a long run of it, or half of it in pieces, whatever the case or punctuation. Other words pass. */
export function quotesGoal(text: string, goal: string): boolean {
  const said = ` ${wordsOf(text).join(" ")} `;
  const words = wordsOf(goal);
  const neighbours = words.slice(1).map((word, index) => ` ${words[index]} ${word} `);
  const shared = neighbours.filter((two) => said.includes(two)).length;
  if (shared >= Math.max(quotedNeighbours.least, quotedNeighbours.share * neighbours.length)) return true;
  const lengths = words.map(lengthInWords);
  for (let start = 0; start < words.length; start++) {
    let [end, length] = [start, 0];
    while (end < words.length && length < quotedWords - 0.01) length += lengths[end++] ?? 0;
    if (length < quotedWords - 0.01 && start > 0) break;
    if (said.includes(` ${words.slice(start, end).join(" ")} `)) return true;
  }
  return false;
}

const part = requiredText(conversationLimits.characters);

export const scenarioContent = z
  .object({
    /** The target's role and what it knows. It is all that the target is told. */
    brief: part,
    persona: part,
    goal: part,
    /** How the user speaks round the goal. */
    style: part,
    language: languageTag,
    /** The most replies that the target gives. */
    turns: z.int().min(1).max(conversationLimits.turns).default(4),
  })
  .refine(({ brief, goal }) => !quotesGoal(brief, goal), {
    path: ["brief"],
    ...issueWith(message("conversations.errors.briefQuotesGoal")),
  });

export type ScenarioContent = z.output<typeof scenarioContent>;

export type Spoken = { speaker: "user" | "target"; text: string };

/** All that the judge and the linguists are shown of a conversation. */
export type Transcript = Omit<ScenarioContent, "turns"> & { lines: Spoken[] };

export const wholeEndings = ["userLeft", "turnLimit"] as const;
export const brokenEndings = ["cutOff", "empty", "refused", "goalQuoted", "failed"] as const;
export type Standing = (typeof wholeEndings)[number] | (typeof brokenEndings)[number] | "underWay";

export const isWhole = (standing: Standing): boolean => wholeEndings.some((ending) => ending === standing);

/** `mean` weighs each scenario alike, and its interval resamples scenarios. */
export type CriterionScore = {
  criterion: string;
  version: number;
  mean: Estimate;
  scenarios: number;
  scored: number;
  /** Whole conversations whose verdict could not be read, failed, or is still to come. */
  unscored: number;
};

export type ConversationSummary = {
  number: number;
  target: string;
  userModel: string;
  judge: string;
  /** The names that the servers know them by. */
  models: Record<"target" | "userModel" | "judge", string>;
  maxTokens: number;
  temperature: number;
  topP: number;
  seed: number;
  conversations: number;
  scenarios: number;
  modelWrittenScenarios: number;
  whole: number;
  standings: Partial<Record<Standing, number>>;
  scores: CriterionScore[];
};
