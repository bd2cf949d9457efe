import { z } from "zod";
import { phenomenonName } from "./pair";
import { optionalText } from "./text";

/** Gold is a status too, but such pairs are found only under Gold. */
export const listedStatuses = ["pending", "disputed", "accepted", "rejected"] as const;
export const pairSources = ["crowd", "template", "mined", "attacker", "import"] as const;
/** The last two are pairs that have that half alone. */
export const pairHalves = ["both", "understanding", "generation"] as const;

/** A pair must meet every part that is given. It may come from a URL. */
export const pairFilter = z.object({
  /** Found as it stands, in any case, anywhere in the pair's texts. */
  q: optionalText(200).optional(),
  status: z.enum(listedStatuses).optional(),
  phenomenon: phenomenonName.optional(),
  /** `zh` also finds `zh-TW`. */
  language: optionalText(40).optional(),
  source: z.enum(pairSources).optional(),
  authorId: z.uuid().optional(),
  /** The id that it had in an imported file. */
  externalId: optionalText().optional(),
  templateId: z.uuid().optional(),
  /** The number of a template's version. */
  version: z.coerce.number().int().min(1).max(1_000_000).optional(),
  /** Those in a template's sample, or a template's other pairs. */
  drawn: z.enum(["sample", "others"]).optional(),
  half: z.enum(pairHalves).optional(),
});

export type PairFilter = z.output<typeof pairFilter>;
