import { z } from "zod";
import { meanScore } from "@/lib/stats/scored-outputs";
import { type RubricContent, rubricContent } from "./rubric";
import { optionalText, requiredText } from "./text";

export const maxExamples = 20;

/** `outputId` names the tuning anchor that it was picked from, and is null where it was typed in. */
export type ScoredExample = {
  outputId: string | null;
  context: string;
  task: string;
  reply: string;
  score: number;
  reason: string;
};

/** The people's mean, rounded half up, since the judge is asked for a whole number. */
export function exampleScore(humans: number[]): number {
  return Math.round(meanScore(humans));
}

/** What the judge is told beyond the rubric. It holds people's scores, so only admins may see it. */
export type Guidance = { instructions: string; examples: ScoredExample[] };

export const noGuidance: Guidance = { instructions: "", examples: [] };

export function hasGuidance({ instructions, examples }: Guidance): boolean {
  return instructions !== "" || examples.length > 0;
}

export type DraftContent = Guidance & { rubric: RubricContent };

const reason = optionalText().default("");

/** A picked example is only named, since its words and its score are not the sender's to choose. */
const exampleInput = z.discriminatedUnion("source", [
  z.object({ source: z.literal("anchor"), outputId: z.uuid(), reason }),
  z.object({
    source: z.literal("typed"),
    context: optionalText().default(""),
    task: optionalText().default(""),
    reply: requiredText(),
    score: z.int().min(1).max(5),
    reason,
  }),
]);

export type ExampleInput = z.output<typeof exampleInput>;

export const draftInput = z.object({
  rubric: rubricContent,
  instructions: optionalText().default(""),
  examples: z.array(exampleInput).max(maxExamples).default([]),
});
