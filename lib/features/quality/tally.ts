import type { Tally } from "@/lib/domain/quality/rules";
import type { Db } from "@/lib/server/runtime";

export type Person = { projectId: string; userId: string };

export type PersonTally = Tally & { userId: string; medianSeconds: number | null };

/** Counts each person's work since a time. Retired gold counts for nothing, nor does an undone answer. */
export function tally(
  tx: Db,
  projectId: string,
  userIds: string[],
  since = new Date(0),
): Promise<PersonTally[]> {
  return tx.$queryRaw<PersonTally[]>`
    SELECT u."id" AS "userId", answers.*, writing.*
    FROM unnest(${userIds}::uuid[]) u("id"),
    LATERAL (
      SELECT count(*)::int AS "answers",
        count(*) FILTER (WHERE f."flags" > 0)::int AS "flaggedAnswers",
        count(*) FILTER (WHERE f."streak")::int AS "streaks",
        count(*) FILTER (WHERE g."use" = 'hidden')::int AS "gold",
        count(*) FILTER (WHERE g."use" = 'hidden' AND a."correct")::int AS "goldRight",
        count(*) FILTER (WHERE g."use" = 'hidden' AND NOT g."good")::int AS "badGold",
        count(*) FILTER (WHERE g."use" = 'hidden' AND NOT g."good" AND a."correct")::int AS "badGoldRight",
        count(*) FILTER (WHERE g."use" = 'attention')::int AS "attention",
        count(*) FILTER (WHERE g."use" = 'attention' AND a."correct")::int AS "attentionRight",
        percentile_cont(0.5) WITHIN GROUP (ORDER BY a."milliseconds") / 1000 AS "medianSeconds"
      FROM "Assignment" a JOIN "Task" t ON t."id" = a."taskId"
        LEFT JOIN "Gold" g ON g."id" = t."goldId" AND g."retiredAt" IS NULL,
        LATERAL (SELECT count(*) AS "flags", bool_or("kind" = 'sameAnswer') AS "streak"
                 FROM "Flag" WHERE "assignmentId" = a."id") f
      WHERE a."userId" = u."id" AND a."state" = 'submitted' AND t."projectId" = ${projectId}::uuid
        AND a."submittedAt" > ${since}
    ) answers,
    LATERAL (
      SELECT count(*)::int AS "written",
        count(*) FILTER (WHERE EXISTS (
          SELECT FROM "Flag" f JOIN "PairRevision" r ON r."id" = f."revisionId"
          WHERE r."pairId" = p."id" AND f."userId" = u."id"))::int AS "flaggedWritten",
        count(*) FILTER (WHERE p."decidedBy" IS NOT NULL)::int AS "decided",
        count(*) FILTER (WHERE p."status" = 'accepted')::int AS "accepted"
      FROM "Pair" p
      WHERE p."authorId" = u."id" AND p."projectId" = ${projectId}::uuid AND p."source" = 'crowd'
        AND NOT EXISTS (SELECT FROM "Attempt" WHERE "pairId" = p."id")
        AND p."createdAt" > ${since}
    ) writing`;
}
