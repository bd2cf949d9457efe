import type { Run } from "@/lib/server/generated/client";
import { db } from "@/lib/server/runtime";

export const trainingExported = "training.exported";

/** How many of a run's pairs were in a split that had been exported for training. Another release may have split them otherwise. */
export async function exportedForTraining({ projectId, releaseId, split, createdAt }: Run): Promise<number> {
  const [row] = await db().$queryRaw<{ count: number }[]>`
    WITH exported AS (
      SELECT DISTINCT ("details" ->> 'releaseId')::uuid AS "releaseId", ("details" ->> 'split')::"Split" AS "split"
      FROM "AuditEvent" WHERE "projectId" = ${projectId}::uuid AND "action" = ${trainingExported} AND "createdAt" <= ${createdAt}
    )
    SELECT count(*)::int AS "count" FROM (
      SELECT r."pairId" FROM exported JOIN "ReleaseItem" i USING ("releaseId", "split")
        JOIN "PairRevision" r ON r."id" = i."revisionId"
      INTERSECT
      SELECT r."pairId" FROM "ReleaseItem" i JOIN "PairRevision" r ON r."id" = i."revisionId"
      WHERE i."releaseId" = ${releaseId}::uuid AND i."split" = coalesce(${split}::"Split", i."split")) shared`;
  return row?.count ?? 0;
}
