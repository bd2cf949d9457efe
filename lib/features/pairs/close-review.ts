import { type Db, takeTurn } from "@/lib/server/runtime";

/** Edits and admins' decisions take turns, so that neither misses a task that the other makes. */
export function takeReviewTurn(tx: Db, projectId: string): Promise<void> {
  return takeTurn(tx, `review:${projectId}`);
}

/**
 * Stops handing out these pairs for validation or adjudication. Call it before changing the pairs:
 * a submit, too, locks the task first and the pair second.
 */
export async function closeReview(tx: Db, projectId: string, pairIds: string[]): Promise<void> {
  // In this order, because a last vote that is waited for here may yet make a task to adjudicate.
  for (const kind of ["validate", "adjudicate"]) {
    await tx.$executeRaw`
      UPDATE "Task" SET "open" = false WHERE "id" IN (
        SELECT t."id" FROM "Task" t JOIN "PairRevision" r ON r."id" = t."revisionId"
        WHERE t."projectId" = ${projectId}::uuid AND t."kind" = ${kind}::"TaskKind" AND t."open"
          AND r."pairId" = ANY (${pairIds}::uuid[])
        ORDER BY t."position" FOR NO KEY UPDATE OF t)`;
  }
}
