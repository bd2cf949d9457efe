import { z } from "zod";
import { nameText, optionalText } from "./text";

/** What a person says about a file, where the guess is wrong. docs/files.md lists each kind's fields. */
export const mapping = z.strictObject({
  /** From a column's name to its field, which `:language` may follow. */
  columns: z.record(optionalText(), nameText).optional(),
  /** A value for each row in which that field is empty. */
  fill: z.record(nameText, optionalText(1000)).optional(),
  sheet: nameText.optional(),
  /** The number of the first option, where answers are numbers. Left out, the file has to show it. */
  answersFrom: z.literal([0, 1]).optional(),
  /** Where a ratings file gives no kinds, these raters are judges and the rest are people. */
  judges: z.array(nameText).max(1000).optional(),
});

export type Mapping = z.infer<typeof mapping>;
