import { z } from "zod";
import { limits } from "./limits";
import { languageTag, type PairContent, phenomenonName } from "./pair";
import { optionalText } from "./text";

/** What becomes of an accepted pair: it is validated again, or stays accepted and counts as not validated. */
const ifAccepted = z.enum(["validate", "keep"]).default("validate");

/** Empty text clears it. */
const text = optionalText(2000);

export const pairEdit = z.discriminatedUnion("action", [
  z.object({ action: z.enum(["accept", "reject"]) }),
  z.object({ action: z.enum(["addPhenomenon", "removePhenomenon"]), phenomenon: phenomenonName, ifAccepted }),
  z.object({ action: z.literal("setLanguage"), language: languageTag, ifAccepted }),
  z.object({ action: z.enum(["setCredit", "setLicence"]), text }),
]);

export type PairEdit = z.output<typeof pairEdit>;
export type Relabelling = Extract<PairEdit, { ifAccepted: unknown }>;

/** Null where nothing would change, or the pair would have no phenomenon or too many. */
export function relabelled(pair: PairContent, edit: Relabelling): PairContent | null {
  if (edit.action === "setLanguage") {
    return pair.language === edit.language ? null : { ...pair, language: edit.language };
  }
  const others = pair.phenomenon.filter((name) => name !== edit.phenomenon);
  const phenomenon = edit.action === "addPhenomenon" ? [...others, edit.phenomenon] : others;
  const { length } = phenomenon;
  return length === pair.phenomenon.length || length === 0 || length > limits.phenomena
    ? null
    : { ...pair, phenomenon };
}
