import type { PairContent } from "@/lib/domain/pair";
import { message } from "@/lib/messages/message";
import { AppError, invalidField } from "@/lib/server/errors";
import type { Brief } from "@/lib/server/generated/client";
import type { Db } from "@/lib/server/runtime";
import { admission, type Member } from "../tasks/admit";
import { holdBrief, type Subject, unfilledBrief } from "./briefs";
import { participantOf } from "./participant-of";

/** Why a pair is not what was asked for, if it is not. */
export function offBrief({ phenomenon, language }: Subject, pair: PairContent): AppError | null {
  if (language !== pair.language)
    return invalidField("pair.language", message("participation.wrongLanguage", { language }));
  return phenomenon && !pair.phenomenon.includes(phenomenon)
    ? invalidField("pair.phenomenon", message("participation.wrongPhenomenon", { phenomenon }))
    : null;
}

/**
 * The brief that a new pair answers, or null outside a campaign. A pair that was asked for is taken
 * and paid even if the campaign has been paused or closed since.
 */
export async function briefForPair(tx: Db, writer: Member, pair: PairContent): Promise<Brief | null> {
  const { stop, taking, inGoodStanding } = await admission(tx, writer);
  const part = taking ?? (await participantOf(tx, writer.project.id, writer.userId));
  const held = part && inGoodStanding ? await unfilledBrief(tx, part) : null;
  const live = held && held.expiresAt > new Date() ? held : null;
  if (stop && !live) throw new AppError("forbidden", stop.reason);
  if (!taking) return live && !offBrief(live, pair) ? live : null;

  const prefer = [...pair.phenomenon, null].map((phenomenon) => ({ phenomenon, language: pair.language }));
  const brief = live ?? (await holdBrief(tx, taking, { prefer }));
  if ("reason" in brief) throw new AppError("forbidden", brief.reason);
  const problem = offBrief(brief, pair);
  if (problem) throw problem;
  return brief;
}
