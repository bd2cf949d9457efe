import { goldToCome, goldTurns } from "@/lib/domain/quality/gold-turns";
import { found } from "@/lib/server/errors";
import { type Db, runtime } from "@/lib/server/runtime";
import { sha256 } from "@/lib/server/sha256";
import { rulesOf } from "../quality/rules-of";
import { isPaid, offered, offeredGold, parametersOf, type Reader } from "./offered";

/** How many of the person's next tasks will be gold, if `real` real ones are waiting for them. */
export async function goldAmong(tx: Db, worker: Reader, real: number): Promise<number> {
  if (real === 0 || !isPaid(worker.kind)) return 0;
  const [counts] = await tx.$queryRawUnsafe<{ stock: number; had: number }[]>(
    `SELECT (SELECT count(*) ${offeredGold})::int AS stock, count(*)::int AS had
     FROM "Assignment" a JOIN "Task" t ON t."id" = a."taskId"
     WHERE a."userId" = $3::uuid AND a."state" IN ('leased', 'submitted', 'skipped')
       AND t."projectId" = $1::uuid AND t."kind" = $2::"TaskKind"`,
    ...parametersOf(worker),
  );
  const { stock, had } = found(counts);
  if (stock === 0) return 0;
  const { goldPercent } = await rulesOf(tx, worker.project.id);
  const seed = sha256(`gold ${runtime().secret} ${worker.project.id} ${worker.kind} ${worker.userId}`);
  return goldToCome(goldTurns(seed, goldPercent), had, real, stock);
}

/**
 * The gold task that the person is due, if any. It is in the language of the real task that would
 * have come, and never comes when no real one would. Good and bad gold come about equally often,
 * and attention checks a third as often as either.
 */
export async function dueGold(tx: Db, worker: Reader, order: string): Promise<string | null> {
  if ((await goldAmong(tx, worker, 1)) === 0) return null;
  const [task] = await tx.$queryRawUnsafe<{ id: string }[]>(
    `WITH met AS (
       SELECT g."use", g."good" FROM "Assignment" a JOIN "Task" t ON t."id" = a."taskId" JOIN "Gold" g ON g."id" = t."goldId"
       WHERE a."userId" = $3::uuid AND a."state" IN ('leased', 'submitted')
         AND t."projectId" = $1::uuid AND t."kind" = $2::"TaskKind")
     SELECT t."id" ${offeredGold} AND r."language" = (
       SELECT "language" FROM "PairRevision" WHERE "id" = (SELECT t."revisionId" ${offered} ORDER BY ${order} LIMIT 1))
     ORDER BY (SELECT CASE g."use" WHEN 'attention' THEN 3 * count(*) + 1.5 ELSE count(*) END
               FROM met WHERE met."use" = g."use" AND met."good" = g."good"),
              md5(t."id"::text || $3::uuid::text)
     LIMIT 1`,
    ...parametersOf(worker),
  );
  return task?.id ?? null;
}
