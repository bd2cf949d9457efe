import { message } from "@/lib/messages/message";
import { AppError } from "@/lib/server/errors";
import type { Db } from "@/lib/server/runtime";
import { takeReviewTurn } from "../pairs/close-review";
import { followSamples } from "../templates/follow-samples";

/** `twins` are the other pairs that edits have made identical to it, and that it stands for. */
export type Releasable = {
  revisionId: string;
  hash: string;
  validated: boolean;
  onSample: boolean;
  twins: string[];
};

/** The current revisions of the accepted pairs, in the order of their hashes. */
export async function releasable(tx: Db, projectId: string): Promise<Releasable[]> {
  await takeReviewTurn(tx, projectId);
  // A crash just after a vote, or a validator made admin, could have left a template's pairs behind its sample.
  await followSamples(tx, projectId);
  // One statement, so that a pair edited meanwhile cannot be seen half before and half after.
  // An admin can look up the key, so a pair that one voted on does not count as validated.
  // A fool's pair goes in only while the fool stands confirmed, and its verifiers were its validators.
  const rows = await tx.$queryRaw<(Omit<Releasable, "twins"> & { pairId: string })[]>`
    SELECT r."id" AS "revisionId", r."hash", p."id" AS "pairId", p."decidedBy" = 'template' AS "onSample",
      p."decidedBy" IN ('validators', 'linguist') AND NOT EXISTS (
        SELECT FROM "Task" t JOIN "Assignment" a ON a."taskId" = t."id" AND a."counted"
          JOIN "Membership" m ON m."projectId" = t."projectId" AND m."userId" = a."userId" AND m."role" = 'admin'
        WHERE t."revisionId" = r."id" AND t."kind" = 'validate') AND NOT EXISTS (
        SELECT FROM "Task" t JOIN "Assignment" a ON a."taskId" = t."id" AND a."counted"
          JOIN "Membership" m ON m."projectId" = t."projectId" AND m."userId" = a."userId" AND m."role" = 'admin'
        WHERE t."attemptId" = fool."id" AND r."number" = 1) AS "validated"
    FROM "Pair" p JOIN "PairRevision" r ON r."pairId" = p."id" AND r."current"
      LEFT JOIN "Attempt" fool ON fool."pairId" = p."id"
    WHERE p."projectId" = ${projectId}::uuid AND p."status" = 'accepted' AND (fool."id" IS NULL OR fool."confirmed")
    ORDER BY r."hash" COLLATE "C", "validated" DESC, p."position"`;
  if (rows.length === 0) throw new AppError("conflict", message("errors.nothingToRelease"));

  const items: Releasable[] = [];
  for (const { pairId, ...row } of rows) {
    const last = items.at(-1);
    if (last?.hash === row.hash) last.twins.push(pairId);
    else items.push({ ...row, twins: [] });
  }
  return items;
}
