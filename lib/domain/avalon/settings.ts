import { z } from "zod";
import { message } from "@/lib/messages/message";
import { issueWith } from "../field-problems";
import { runSettings } from "../run-settings";
import { methodName } from "./method";
import { rejectionRules, roleList, type Setup, usualRoles } from "./rules";

export const gameLanguages = ["en", "zh"] as const;

const condition = z.object({ good: methodName, evil: methodName });

/** What a tournament and a table with people have in common. */
export const playSettings = z.object({
  roles: roleList.default(usualRoles(6)),
  rejections: z.enum(rejectionRules).default("official"),
  language: z.enum(gameLanguages).default("en"),
  maxTokens: z.int().min(1).max(32_000).default(200),
  thinkingTokens: z.int().min(1).max(32_000).default(400),
  ...runSettings.pick({ temperature: true, topP: true }).shape,
  /** How many of the latest speeches a model is shown. It always gets every proposal, vote and quest. */
  memory: z.int().min(1).max(250).default(24),
  /** Further tries at an answer that cannot be read. */
  retries: z.int().min(0).max(5).default(2),
});

export const tournamentSettings = playSettings.extend({
  /** The first is the baseline. */
  conditions: z
    .array(condition)
    .min(1)
    .max(16)
    .refine(
      (all) => new Set(all.map(({ good, evil }) => `${good} ${evil}`)).size === all.length,
      issueWith(message("experiments.errors.repeated")),
    ),
  /** Every condition plays each of them. */
  deals: z.int().min(1).max(1000).default(20),
  seed: runSettings.shape.seed,
  /** Turns to speak that every method of a side answers, for the pairwise metrics. */
  positions: z.int().min(0).max(500).default(20),
  /** How many seatings each reasoning probe is asked in. */
  probeRounds: z.int().min(0).max(6).default(3),
});

/** As it is stored. `turnSeconds` is a person's time for a move. */
export type ArenaSettings = z.output<typeof tournamentSettings> & { turnSeconds?: number };

export const setupOf = ({ roles, rejections }: ArenaSettings): Setup => ({
  roles,
  rejections,
  discussion: true,
});

export const speechMetrics = [
  "concealment",
  "logic",
  "contribution",
  "persuasiveness",
  "information",
  "creativity",
] as const;
export type SpeechMetric = (typeof speechMetrics)[number];
