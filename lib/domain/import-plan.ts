import { z } from "zod";
import { message } from "@/lib/messages/message";
import { issueWith } from "./field-problems";
import { importKinds } from "./import-fields";
import { mapping } from "./mapping";
import { defaultScale } from "./rating";

const scaleEnd = z.int().min(0).max(100);

/** How a file is to be read, and what is to be done with it. */
export const importPlan = z.object({
  kind: z.enum(importKinds),
  mapping: mapping.default({}),
  skipBadRows: z.boolean().default(false),
  /** For pairs: skips validation, on an admin's word. */
  accept: z.boolean().default(false),
  /** For ratings. */
  scale: z
    .object({ min: scaleEnd, max: scaleEnd })
    .refine(({ min, max }) => min < max, issueWith(message("errors.scaleOrder")))
    .default(defaultScale),
  /** For outputs: the release that they answer, and who scores their replies. */
  releaseId: z.uuid().optional(),
  judgeId: z.uuid().optional(),
});

export type ImportPlan = z.output<typeof importPlan>;

/** `share` is of the stage, from 0 to 1. */
export type ImportProgress = { stage: "checking" | "storing"; rows: number; share: number; seconds: number };
