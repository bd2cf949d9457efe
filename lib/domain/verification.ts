import { z } from "zod";
import type { ReplyView } from "./reply-view";

export type VerifyView = { kind: "verify" } & ReplyView;

export const verifyAnswer = z.object({ kind: z.literal("verify"), fits: z.boolean() });
