import type { Attempt, Project } from "@/lib/server/generated/client";
import type { Db } from "@/lib/server/runtime";

/**
 * Every fool is a reply meant to be unfitting, so verifiers could learn to say "no" to all. Each
 * therefore brings a control: a fitting reply from another pair, which looks just the same to them.
 * Pairs that nobody validated come first, since validators have seen their pairs' replies.
 */
export async function sendToVerification(tx: Db, project: Project, attempt: Attempt): Promise<void> {
  const task = { projectId: project.id, kind: "verify", needed: project.reviewers } as const;
  await tx.task.create({
    data: { ...task, revisionId: attempt.revisionId, attemptId: attempt.id, barred: [attempt.writerId] },
  });
  const [control] = await tx.$queryRaw<{ id: string; writers: string[] }[]>`
    SELECT r."id", ARRAY(SELECT "createdById"::text FROM "PairRevision"
                         WHERE "pairId" = p."id" AND "createdById" IS NOT NULL) AS "writers"
    FROM "PairRevision" fooled, "Pair" p JOIN "PairRevision" r ON r."pairId" = p."id" AND r."current"
    WHERE fooled."id" = ${attempt.revisionId}::uuid
      AND p."projectId" = ${project.id}::uuid AND p."status" = 'accepted' AND cardinality(r."reference") > 0
    ORDER BY r."language" = fooled."language" DESC,
             (SELECT count(*) FROM "Task" t WHERE t."revisionId" = r."id" AND t."kind" = 'verify'),
             p."decidedBy" = 'admin' DESC, random()
    LIMIT 1`;
  if (!control) return;
  const barred = [attempt.writerId, ...control.writers];
  await tx.task.create({ data: { ...task, revisionId: control.id, barred } });
}
