import { z } from "zod";
import { message } from "@/lib/messages/message";
import { issueWith } from "../field-problems";
import { phenomenonName } from "../pair";
import { nameText, requiredText } from "../text";
import { parsePattern } from "./pattern";
import { miningLanguages } from "./turn";

export const miningLimits = {
  rules: 100,
  patterns: 30,
  patternCharacters: 600,
  /** In one stored source. */
  turns: 200_000,
  /** The best of one source, which are all that is kept. */
  candidates: 5000,
  /** A longer turn is a speech, and makes no short item. */
  turnCharacters: 1000,
  screened: 1000,
} as const;

const patterns = z
  .array(requiredText(miningLimits.patternCharacters))
  .max(miningLimits.patterns)
  .superRefine((sources, context) => {
    const index = sources.findIndex((source) => parsePattern(source) === null);
    if (index >= 0)
      context.addIssue({
        code: "custom",
        ...issueWith(message("mining.errors.pattern", { line: index + 1 })),
      });
  })
  .default([]);

export const patternFields = ["previous", "previousNot", "turn", "turnNot"] as const;

/** A list of patterns holds when any of them does. An empty list asks for nothing. */
export const miningRule = z
  .object({
    /** The ranker knows the rule by this, so it outlasts a change of name. */
    id: z.string().regex(/^[\w-]{1,40}$/),
    name: nameText,
    language: z.enum(miningLanguages),
    phenomenon: phenomenonName,
    enabled: z.boolean().default(true),
    /** The log-odds that a match adds before the ranker has learnt anything. */
    weight: z.number().min(0).max(5).default(1),
    /** Read against the last sentence of the turn that is being answered. */
    previous: patterns,
    previousNot: patterns,
    /** Read against each sentence of the turn itself. */
    turn: patterns,
    turnNot: patterns,
    /** Passes over a reply that opens by repeating the question's words, which is how Chinese says yes or no. */
    skipEchoes: z.boolean().default(false),
  })
  .refine(({ previous, turn }) => previous.length + turn.length > 0, {
    path: ["turn"],
    ...issueWith(message("mining.errors.noPattern")),
  });

export type MiningRule = z.output<typeof miningRule>;
