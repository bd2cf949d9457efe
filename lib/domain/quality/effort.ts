import { z } from "zod";

/** Time on screen, as the browser measured it. A day is the longest lease. */
export const millisecondsSpent = z
  .number()
  .min(0)
  .overwrite((value) => Math.min(Math.round(value), 86_400_000));

/** What the browser saw of how a pair was written. */
export const writingEffort = z.object({
  milliseconds: millisecondsSpent.optional(),
  pastedCharacters: z.int().min(0).optional(),
});

export type WritingEffort = z.infer<typeof writingEffort>;
