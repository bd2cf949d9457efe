import { z } from "zod";
import type { ReplyView } from "./reply-view";

/** With `options`, the task is a question, and the reply is the option that is put forward as its answer. */
export type VerifyView = { kind: "verify"; options?: string[] } & ReplyView;

export const verifyAnswer = z.object({ kind: z.literal("verify"), fits: z.boolean() });
