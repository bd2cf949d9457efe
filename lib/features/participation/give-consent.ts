import { z } from "zod";
import { message } from "@/lib/messages/message";
import { found, invalidField } from "@/lib/server/errors";
import { type Db, transaction } from "@/lib/server/runtime";
import { defineUseCase, inProject } from "@/lib/server/use-case";
import { participantOf } from "./participant-of";
import { settleQualification } from "./training";

export const consenting = z.object({
  consent: z.literal(true),
  /** Those that the person knows well. It may be left out where the campaign has only one. */
  languages: z.array(z.string().max(35)).max(10).default([]),
});

export async function recordConsent(
  tx: Db,
  projectId: string,
  userId: string,
  known: string[],
): Promise<void> {
  const taking = found(await participantOf(tx, projectId, userId));
  if (taking.consentedAt) return;
  const offered = taking.campaign.languages;
  const languages = offered.length === 1 ? offered : offered.filter((language) => known.includes(language));
  if (languages.length === 0) throw invalidField("languages", message("participation.chooseLanguage"));
  const consented = await tx.participant.update({
    where: { id: taking.id },
    data: { languages, consentedAt: new Date() },
  });
  await settleQualification(tx, { ...consented, campaign: taking.campaign });
}

/** For someone who came by invitation. At a link, consent comes before anything is stored. */
export const giveConsent = defineUseCase({
  permission: "project:view",
  input: inProject.extend(consenting.shape),
  run: ({ user }, { projectId, languages }): Promise<void> =>
    transaction((tx) => recordConsent(tx, projectId, user.id, languages)),
});
