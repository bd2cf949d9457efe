import { defaultTerms } from "@/lib/domain/campaign";
import { message } from "@/lib/messages/message";
import { render } from "@/lib/messages/render";
import type { Db } from "@/lib/server/runtime";
import { newCode } from "../campaigns/create-campaign";

/** A closed campaign that pays the simulated annotators for what they did, so that the visitor can try a payout. */
export async function simulateCampaign(tx: Db, projectId: string): Promise<void> {
  const { targets: _, ...terms } = defaultTerms;
  const { id: campaignId } = await tx.campaign.create({
    data: {
      ...terms,
      ...{ projectId, name: "Simulated campaign", state: "closed", entry: "invite", code: newCode() },
      ...{ writeCap: 0, validateCap: 300, tryCap: 200, verifyCap: 200, languages: ["en", "zh"] },
      ...{ validateCents: 10, tryCents: 12, verifyCents: 5, foolCents: 40, budgetCents: 20_000 },
      consent: render(message("campaigns.form.defaultConsent")),
    },
  });
  const annotators = await tx.membership.findMany({
    where: { projectId, role: "annotator", user: { simulated: true } },
  });
  const now = new Date();
  const through = {
    campaignId,
    guest: true,
    languages: ["en", "zh"],
    consentedAt: now,
    qualified: true,
    finishedAt: now,
  };
  await tx.participant.createMany({ data: annotators.map(({ userId }) => ({ ...through, userId })) });
  await tx.$executeRaw`
    UPDATE "Assignment" a SET "participantId" = p."id",
      "milliseconds" = coalesce(a."milliseconds", CASE t."kind" WHEN 'validate' THEN 30000 ELSE 14000 END + t."position" % 9 * 1000)
    FROM "Participant" p, "Task" t WHERE p."campaignId" = ${campaignId}::uuid AND p."userId" = a."userId" AND t."id" = a."taskId"`;
  await tx.$executeRaw`
    UPDATE "Attempt" a SET "participantId" = p."id"
    FROM "Participant" p WHERE p."campaignId" = ${campaignId}::uuid AND p."userId" = a."writerId"`;
}
