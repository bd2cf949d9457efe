import { type AttackBrief, type Lesson, lessonKinds } from "@/lib/models/prompts/attacker";
import { type Attack, type PairRevision, Prisma } from "@/lib/server/generated/client";
import type { Db } from "@/lib/server/runtime";
import { fromDrafts, inLanguage, outcomeOfDraft } from "./draft-outcomes";

const mostLessons: Record<Lesson["outcome"], number> = {
  confirmed: 3,
  unverified: 1,
  caught: 1,
  overturned: 1,
};
const mostTaken = 8;

/**
 * Whether the revision `r` may be shown. It may not once any release has its pair in the test split, or another
 * pair with its situation: a round's fool repeats the situation that it was written for.
 */
function outsideTests(projectId: string): Prisma.Sql {
  const tested = Prisma.sql`FROM "Release" l JOIN "ReleaseItem" i ON i."releaseId" = l."id" AND i."split" = 'test'
    JOIN "PairRevision" t ON t."id" = i."revisionId" WHERE l."projectId" = ${projectId}::uuid`;
  return Prisma.sql`NOT EXISTS (SELECT ${tested} AND t."pairId" = r."pairId")
    AND NOT EXISTS (SELECT ${tested} AND t."context" = r."context")`;
}

/** The attacker's own items and the crowd's confirmed questions, against this target. Those of this phenomenon come first. */
async function lessonsFor(tx: Db, attack: Attack, phenomenon: string): Promise<Lesson[]> {
  const { projectId, targetId, language } = attack;
  const rows = await tx.$queryRaw<(PairRevision & Omit<Lesson, "pair"> & { place: number })[]>`
    SELECT * FROM (
      SELECT r.*, tried."outcome", tried."choice", row_number() OVER (
        PARTITION BY tried."outcome" ORDER BY ${phenomenon} = ANY (r."phenomenon") DESC, r."createdAt" DESC, r."hash")::int AS "place"
      FROM (
        SELECT r."id", ${outcomeOfDraft} AS "outcome", w."choice" ${fromDrafts}
        WHERE k."projectId" = ${projectId}::uuid AND k."targetId" = ${targetId}::uuid
        UNION ALL
        SELECT r."id", 'confirmed', a."modelChoice"
        FROM "Round" o JOIN "Attempt" a ON a."roundId" = o."id" JOIN "Pair" p ON p."id" = a."pairId" AND p."status" = 'accepted'
          JOIN "PairRevision" r ON r."pairId" = p."id" AND r."number" = 1
        WHERE o."projectId" = ${projectId}::uuid AND o."mode" = 'question' AND a."endpointId" = ${targetId}::uuid AND a."confirmed"
      ) tried JOIN "PairRevision" r ON r."id" = tried."id"
      WHERE tried."choice" IS NOT NULL AND ${inLanguage(language)} AND ${outsideTests(projectId)}) ranked
    WHERE "place" <= ${mostLessons.confirmed} ORDER BY "place"`;
  return lessonKinds.flatMap((kind) =>
    rows
      .filter(({ outcome, place }) => outcome === kind && place <= mostLessons[kind])
      .map(({ outcome, choice, ...pair }) => ({ outcome, choice, pair })),
  );
}

/** Read just before each call, so that it holds the round's own drafts so far, and heeds a release made meanwhile. */
export async function briefAttacker(tx: Db, attack: Attack, phenomenon: string): Promise<AttackBrief> {
  const { projectId, language } = attack;
  const { guideline } = await tx.phenomenon.findUniqueOrThrow({
    where: { projectId_name: { projectId, name: phenomenon } },
  });
  const taken = await tx.$queryRaw<{ opening: string }[]>`
    SELECT left(replace(r."context", E'\n', ' '), 100) AS "opening" ${fromDrafts}
    WHERE k."projectId" = ${projectId}::uuid AND k."language" = ${language} AND d."fate" = 'kept' AND ${outsideTests(projectId)}
    ORDER BY d."phenomenon" = ${phenomenon} DESC, k."number" DESC, d."number" DESC LIMIT ${mostTaken}`;
  return {
    phenomenon,
    guideline,
    language,
    lessons: await lessonsFor(tx, attack, phenomenon),
    taken: taken.map(({ opening }) => opening),
  };
}
