import type { Project } from "@/lib/server/generated/client";
import type { Db } from "@/lib/server/runtime";

/**
 * Sends new revisions to validation. Whoever has seen the key of an earlier one could not answer unaided,
 * and is barred. So is anyone who was shown a mined pair's candidate, whose draft has a key too.
 */
export async function validateAgain(tx: Db, project: Project, revisionIds: string[]): Promise<void> {
  await tx.$executeRaw`
    INSERT INTO "Task" ("id", "projectId", "kind", "revisionId", "needed", "barred")
    SELECT gen_random_uuid(), ${project.id}::uuid, 'validate', r."id", ${project.reviewers}::int, ARRAY(
      SELECT e."createdById" FROM "PairRevision" e WHERE e."pairId" = r."pairId" AND e."createdById" IS NOT NULL
      UNION SELECT a."userId" FROM "PairRevision" e JOIN "Task" t ON t."revisionId" = e."id"
        JOIN "Assignment" a ON a."taskId" = t."id"
      WHERE e."pairId" = r."pairId" AND (a."blindAnswer" IS NOT NULL OR t."kind" = 'adjudicate')
      UNION SELECT shown."userId" FROM "Refinement" made JOIN "Refinement" shown ON shown."candidateId" = made."candidateId"
      WHERE made."pairId" = r."pairId")
    FROM "PairRevision" r WHERE r."id" = ANY (${revisionIds}::uuid[])`;
}
