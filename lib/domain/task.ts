import { z } from "zod";
import type { PairContent } from "./pair";
import type { ReplyView } from "./reply-view";
import type { RubricContent } from "./rubric";
import { optionalText } from "./text";
import { type VerifyView, verifyAnswer } from "./verification";

export const taskKinds = ["validate", "adjudicate", "verify", "anchor"] as const;
export type TaskKind = (typeof taskKinds)[number];

// The views below are all that a person's browser is sent about a task. They are written out field
// by field, so that adding a column to a table can never break a blind.

export type ValidateView = {
  kind: "validate";
  question: { context: string; prompt: string | null; options: string[]; language: string };
  /** Null until the question has been answered. A pair with no question is revealed from the start. */
  revealed: { blindAnswer: number | null; pair: PairContent } | null;
};

export type VoteView = {
  answer: number | null;
  natural: boolean;
  halvesMatch: boolean | null;
  comment: string;
};
export type AdjudicateView = { kind: "adjudicate"; pair: PairContent; votes: VoteView[] };
export type AnchorView = { kind: "anchor"; criteria: ({ name: string } & RubricContent)[] } & ReplyView;

export type TaskView = ValidateView | AdjudicateView | VerifyView | AnchorView;

export type TaskProgress = { done: number; waiting: number; skipped: number };

export type NextTask = { task: { assignmentId: string; view: TaskView } | null; progress: TaskProgress };

const comment = optionalText().default("");

export const taskAnswer = z.discriminatedUnion("kind", [
  z.object({
    kind: z.literal("validate"),
    natural: z.boolean(),
    halvesMatch: z.boolean().nullable().default(null),
    comment,
  }),
  z.object({ kind: z.literal("adjudicate"), accept: z.boolean(), comment }),
  verifyAnswer,
  z.object({
    kind: z.literal("anchor"),
    scores: z.array(z.object({ criterion: z.string(), score: z.int().min(1).max(5) })),
  }),
]);

export type TaskAnswer = z.infer<typeof taskAnswer>;
