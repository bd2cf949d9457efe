import { goldToCome, goldTurns } from "@/lib/domain/quality/gold-turns";
import { defaultRules } from "@/lib/domain/quality/rules";
import { queryPrepared } from "@/lib/server/prepared";
import { type Db, runtime } from "@/lib/server/runtime";
import { sha256 } from "@/lib/server/sha256";
import { assigned, isPaid, offeredGold, parametersOf, type Reader, type Worker } from "./offered";
import type { Survey } from "./survey-tasks";

/** How many of the person's next tasks will be gold, if `real` real ones are waiting for them. */
export function goldAmong({ project, kind, userId }: Worker, survey: Survey, real: number): number {
  const { had, goldStock, goldPercent } = survey;
  if (real === 0 || goldStock === 0 || !isPaid(kind)) return 0;
  const seed = sha256(`gold ${runtime().secret} ${project.id} ${kind} ${userId}`);
  return goldToCome(goldTurns(seed, goldPercent ?? defaultRules.goldPercent), had, real, goldStock);
}

/**
 * The gold task that the person is due, if any. It is in the language of the real task that would
 * have come, and never comes when no real one would. Good and bad gold come about equally often,
 * and attention checks a third as often as either.
 */
export async function dueGold(
  tx: Db,
  worker: Reader,
  survey: Survey,
  ordered: string,
  start: string,
): Promise<string | null> {
  if (goldAmong(worker, survey, 1) === 0) return null;
  const languageOf = (revision: string): string =>
    `(SELECT "language" FROM "PairRevision" WHERE "id" = ${revision})`;
  const [task] = await queryPrepared<{ id: string }>(
    tx,
    `WITH met AS MATERIALIZED (
       SELECT g."use", g."good" FROM "Gold" g
       WHERE g."id" = ANY (ARRAY(SELECT t."goldId" ${assigned} AND a."state" IN ('leased', 'submitted'))))
     SELECT t."id" ${offeredGold} AND ${languageOf('g."revisionId"')} = ${languageOf(`(SELECT t."revisionId" ${ordered} LIMIT 1)`)}
     ORDER BY (SELECT CASE g."use" WHEN 'attention' THEN 3 * count(*) + 1.5 ELSE count(*) END
               FROM met WHERE met."use" = g."use" AND met."good" = g."good"),
       md5(t."id"::text || $3::uuid::text)
     LIMIT 1`,
    ...parametersOf(worker),
    start,
  );
  return task?.id ?? null;
}
