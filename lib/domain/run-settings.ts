import { z } from "zod";

export const seed = z.int().min(0).max(2_147_483_647);

/** What stands for the system in a run of the pairs' own reference replies. */
export const referencesName = "References";

/** How a model's choice is read: from the letter that it writes, or from each letter's probability. */
export const readings = ["letter", "probability"] as const;

export const runSettings = z.object({
  answersBy: z.enum(readings).default("letter"),
  maxTokens: z.int().min(1).max(32_000).default(150),
  temperature: z.number().min(0).max(2).default(0.7),
  topP: z.number().min(0.01).max(1).default(0.9),
  seed: seed.default(1),
  useCache: z.boolean().default(true),
});

export type RunSettings = z.output<typeof runSettings>;
