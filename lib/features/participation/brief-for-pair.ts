import type { PairContent } from "@/lib/domain/pair";
import { message } from "@/lib/messages/message";
import { AppError, invalidField } from "@/lib/server/errors";
import type { Brief } from "@/lib/server/generated/client";
import type { Db } from "@/lib/server/runtime";
import { admission, type Member } from "../tasks/admit";
import { holdBrief, unfilledBrief } from "./briefs";

/**
 * The brief that a new pair answers, or null outside a campaign. A pair that was asked for is taken
 * and paid even if the campaign has been paused or closed since.
 */
export async function briefForPair(tx: Db, writer: Member, pair: PairContent): Promise<Brief | null> {
  const { stop, taking, inGoodStanding } = await admission(tx, writer);
  const held = taking && inGoodStanding ? await unfilledBrief(tx, taking) : null;
  const live = held && held.expiresAt > new Date() ? held : null;
  if (stop && !live) throw new AppError("forbidden", stop.reason);
  if (!taking) return null;

  const prefer = [...pair.phenomenon, null].map((phenomenon) => ({ phenomenon, language: pair.language }));
  const brief = live ?? (await holdBrief(tx, taking, { prefer }));
  if ("reason" in brief) throw new AppError("forbidden", brief.reason);
  const { phenomenon, language } = brief;
  if (language !== pair.language)
    throw invalidField("pair.language", message("participation.wrongLanguage", { language }));
  if (phenomenon && !pair.phenomenon.includes(phenomenon)) {
    throw invalidField("pair.phenomenon", message("participation.wrongPhenomenon", { phenomenon }));
  }
  return brief;
}
