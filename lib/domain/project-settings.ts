import { z } from "zod";
import { nameText } from "./text";

export const projectSettings = z.object({
  name: nameText,
  reviewers: z.int().min(1).max(9),
  tieBreakers: z.int().min(0).max(4),
  leaseMinutes: z.int().min(1).max(1440),
  passScore: z.int().min(2).max(5),
  trustBar: z.number().min(0).max(1),
});

export type ProjectSettings = z.infer<typeof projectSettings>;
