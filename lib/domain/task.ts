import { z } from "zod";
import type { Message } from "@/lib/messages/message";
import { speechMetrics } from "./avalon/settings";
import type { SeatView } from "./avalon/view";
import type { Transcript } from "./conversation";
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

/** Why a validator finds a pair not natural. */
export const faults = ["wording", "severalAnswers", "keyGivenAway", "replyUnfitting", "nonsense"] as const;
export type Fault = (typeof faults)[number];

export type VoteView = {
  answer: number | null;
  natural: boolean;
  halvesMatch: boolean | null;
  fault: Fault | null;
  comment: string;
};
/** A flag on a pair, with the pair that it resembles where that is the reason. */
export type Concern = { evidence: Message; original: PairContent | null };
export type AdjudicateView = {
  kind: "adjudicate";
  pair: PairContent;
  votes: VoteView[];
  concerns: Concern[];
};
export type AnchorView = { kind: "anchor"; criteria: ({ name: string } & RubricContent)[] } & (
  | ReplyView
  | { conversation: Transcript }
);

/** Two speeches for one turn of a game, as A and B. `position` is what their speaker knew. */
export type CompareView = {
  kind: "anchor";
  position: SeatView;
  speeches: [string, string];
  language: string;
};

export type TaskView = ValidateView | AdjudicateView | VerifyView | AnchorView | CompareView;

/** With `more`, counting stopped at `waiting`. */
export type TaskProgress = { done: number; waiting: number; skipped: number; more?: true };

export type HeldTask = { assignmentId: string; view: TaskView };

/** Why a person is given no work. `page` is where they can go on, as a path within the project. */
export type Stop = { reason: Message; page?: string };

export type NextTask = {
  task: HeldTask | null;
  /** The task after it, already leased, where the caller asked for one and there is plenty of work. */
  ahead: HeldTask | null;
  progress: TaskProgress;
  stop: Stop | null;
};

const comment = optionalText().default("");

export const taskAnswer = z.discriminatedUnion("kind", [
  z.object({
    kind: z.literal("validate"),
    natural: z.boolean(),
    halvesMatch: z.boolean().nullable().default(null),
    fault: z.enum(faults).nullable().default(null),
    comment,
  }),
  z.object({ kind: z.literal("adjudicate"), accept: z.boolean(), comment }),
  verifyAnswer,
  z.object({
    kind: z.literal("anchor"),
    scores: z.array(z.object({ criterion: z.string(), score: z.int().min(1).max(5) })).default([]),
    /** In place of scores, for a comparison. */
    preferences: z.array(z.object({ metric: z.enum(speechMetrics), better: z.enum(["A", "B"]) })).default([]),
  }),
]);

export type TaskAnswer = z.infer<typeof taskAnswer>;
/** As it is sent, where what has a default may be left out. */
export type SentAnswer = z.input<typeof taskAnswer>;
