import type { Db } from "@/lib/server/runtime";

/**
 * Stops handing out these pairs for validation or adjudication. Call it before changing the pairs:
 * a submit, too, locks the task first and the pair second.
 */
export async function closeReview(tx: Db, projectId: string, pairIds: string[]): Promise<void> {
  await tx.$executeRaw`
    UPDATE "Task" SET "open" = false WHERE "id" IN (
      SELECT t."id" FROM "Task" t JOIN "PairRevision" r ON r."id" = t."revisionId"
      WHERE t."projectId" = ${projectId}::uuid AND t."kind" IN ('validate', 'adjudicate') AND t."open"
        AND r."pairId" = ANY (${pairIds}::uuid[])
      ORDER BY t."position" FOR NO KEY UPDATE OF t)`;
}
