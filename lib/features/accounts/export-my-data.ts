import type { Download } from "@/lib/domain/download";
import { audit } from "@/lib/server/audit";
import { db } from "@/lib/server/runtime";
import { defineUseCase, noInput } from "@/lib/server/use-case";
import { accountsOf } from "../pay/accounts-of";

/** Nothing here may show which tasks were gold, who wrote an item, or which system wrote a reply. */
function answersOf(userId: string): Promise<unknown[]> {
  return db().$queryRaw`
    SELECT t."projectId", t."kind", r."context", a."state", a."submittedAt", a."milliseconds", a."blindAnswer",
      coalesce(to_jsonb(v) - 'assignmentId', to_jsonb(d) - 'assignmentId', to_jsonb(f) - 'assignmentId',
        (SELECT jsonb_object_agg("criterion", "score") FROM "Rating" WHERE "assignmentId" = a."id"),
        (SELECT jsonb_object_agg("metric", CASE WHEN "methodWon" = "methodFirst" THEN 'A' ELSE 'B' END)
         FROM "Preference" WHERE "assignmentId" = a."id")) AS "answer"
    FROM "Assignment" a JOIN "Task" t ON t."id" = a."taskId" LEFT JOIN "PairRevision" r ON r."id" = t."revisionId"
      LEFT JOIN "Vote" v ON v."assignmentId" = a."id" LEFT JOIN "Adjudication" d ON d."assignmentId" = a."id"
      LEFT JOIN "Verification" f ON f."assignmentId" = a."id"
    WHERE a."userId" = ${userId}::uuid AND a."submittedAt" IS NOT NULL ORDER BY a."submittedAt"`;
}

async function campaignsOf(userId: string): Promise<unknown[]> {
  const parts = await db().participant.findMany({
    where: { userId },
    include: { campaign: true },
    omit: { browserHash: true, prolificHash: true, userId: true },
  });
  const campaigns = [];
  for (const { campaign, id, ...part } of parts) {
    const [{ done, earnedCents, paidCents } = {}] = await accountsOf(db(), campaign, [id]);
    const { name, consent, currency } = campaign;
    campaigns.push({ name, consent, currency, ...part, done, earnedCents, paidCents });
  }
  return campaigns;
}

/** The person's account and their own work in every project, as one JSON file. */
export const exportMyData = defineUseCase({
  permission: "signedIn",
  input: noInput,
  async run({ user }): Promise<Download> {
    const { id: userId } = user;
    const where = { userId };
    const data = {
      account: user,
      identities: await db().identity.findMany({ where, omit: { userId: true } }),
      roles: await db().membership.findMany({
        where,
        omit: { userId: true },
        include: { project: { select: { name: true } } },
      }),
      campaigns: await campaignsOf(userId),
      guidelinesRead: await db().guidelinesReading.findMany({ where, omit: { userId: true } }),
      training: await db().trainingAnswer.findMany({ where, select: { blindAnswer: true, createdAt: true } }),
      pairs: await db().pairRevision.findMany({
        where: { createdById: userId, pair: { authorId: userId } },
        omit: { fingerprint: true, hash: true, createdById: true },
        include: { pair: { select: { projectId: true, status: true } } },
        orderBy: { createdAt: "asc" },
      }),
      answers: await answersOf(userId),
      moves: await db().$queryRaw`
        SELECT t."gameId", t."role", t."action", t."defaulted"::text, t."finishedAt"
        FROM "GameSeat" s JOIN "GameTurn" t ON t."gameId" = s."gameId" AND t."seat" = s."seat"
        WHERE s."userId" = ${userId}::uuid AND t."position" IS NOT NULL ORDER BY t."finishedAt"`,
      refinements: await db().refinement.findMany({
        where: { userId, answeredAt: { not: null } },
        select: {
          state: true,
          tookDraft: true,
          pairId: true,
          answeredAt: true,
          candidate: { select: { excerpt: true } },
        },
        orderBy: { answeredAt: "asc" },
      }),
      tries: await db().attempt.findMany({
        where: { writerId: userId },
        select: {
          text: true,
          options: true,
          answer: true,
          explanation: true,
          modelVerdict: true,
          confirmed: true,
          askedAt: true,
        },
        orderBy: { askedAt: "asc" },
      }),
      reports: await db().itemReport.findMany({
        where: { reporterId: userId },
        select: { reason: true, comment: true, createdAt: true },
      }),
      flags: await db().flag.findMany({ where, select: { projectId: true, kind: true, createdAt: true } }),
      standing: await db().standing.findMany({ where, omit: { userId: true, rule: true } }),
    };
    await audit(db(), { action: "account.exported", actorId: userId, details: {} });
    return {
      fileName: "my-data.json",
      contentType: "application/json; charset=utf-8",
      body: JSON.stringify(data, null, 2),
    };
  },
});
