import { z } from "zod";
import { requiredText } from "./text";

export const scores = [1, 2, 3, 4, 5] as const;

/** What the judge and the linguists both read. `levels[0]` describes a score of 1; higher is better. */
export const rubricContent = z.object({
  question: requiredText(),
  levels: z
    .array(z.object({ description: requiredText(), example: requiredText() }))
    .min(scores.length)
    .max(scores.length),
});

export type RubricContent = z.infer<typeof rubricContent>;

/** A criterion that names no phenomena applies to every pair. */
export function criterionApplies(criterionPhenomena: string[], pairPhenomena: string[]): boolean {
  return criterionPhenomena.length === 0 || criterionPhenomena.some((name) => pairPhenomena.includes(name));
}
