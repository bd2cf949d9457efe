import { message } from "@/lib/messages/message";
import { batches } from "@/lib/server/batches";
import { AppError } from "@/lib/server/errors";
import type { Release } from "@/lib/server/generated/client";
import type { Db } from "@/lib/server/runtime";
import { sha256 } from "@/lib/server/sha256";
import { onNameTaken } from "@/lib/server/unique";

/** Its hash covers the pairs' content alone, so the same pairs give the same hash in any lab. */
export async function insertRelease(tx: Db, projectId: string, name: string): Promise<Release> {
  // One statement, so that a pair edited meanwhile cannot be seen half before and half after.
  // An admin can look up the key, so a pair that one voted on does not count as validated.
  // Two pairs that edits have made identical go in once.
  // A fool's pair goes in only while the fool stands confirmed, and its verifiers were its validators.
  const items = await tx.$queryRaw<{ revisionId: string; hash: string; validated: boolean }[]>`
    SELECT DISTINCT ON (r."hash") r."id" AS "revisionId", r."hash",
      p."decidedBy" <> 'admin' AND NOT EXISTS (
        SELECT FROM "Task" t JOIN "Assignment" a ON a."taskId" = t."id" AND a."counted"
          JOIN "Membership" m ON m."projectId" = t."projectId" AND m."userId" = a."userId" AND m."role" = 'admin'
        WHERE t."revisionId" = r."id" AND t."kind" = 'validate') AND NOT EXISTS (
        SELECT FROM "Task" t JOIN "Assignment" a ON a."taskId" = t."id" AND a."counted"
          JOIN "Membership" m ON m."projectId" = t."projectId" AND m."userId" = a."userId" AND m."role" = 'admin'
        WHERE t."attemptId" = fool."id" AND r."number" = 1) AS "validated"
    FROM "Pair" p JOIN "PairRevision" r ON r."pairId" = p."id" AND r."current"
      LEFT JOIN "Attempt" fool ON fool."pairId" = p."id"
    WHERE p."projectId" = ${projectId}::uuid AND p."status" = 'accepted' AND (fool."id" IS NULL OR fool."confirmed")
    ORDER BY r."hash", "validated" DESC`;
  if (items.length === 0) throw new AppError("conflict", message("errors.nothingToRelease"));

  const hashes = items.map((item) => item.hash).sort();
  const release = await tx.release
    .create({ data: { projectId, name, hash: sha256(hashes.join("\n")) } })
    .catch(onNameTaken(name));
  for (const batch of batches(items)) {
    await tx.releaseItem.createMany({
      data: batch.map(({ revisionId, validated }) => ({ releaseId: release.id, revisionId, validated })),
    });
  }
  return release;
}
