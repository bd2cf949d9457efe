import type { TaskKind } from "@/lib/domain/task";
import { found } from "@/lib/server/errors";
import { queryPrepared } from "@/lib/server/prepared";
import type { Db } from "@/lib/server/runtime";
import { assigned, free, isPaid, offeredGold, openTasks, parametersOf, type Reader } from "./offered";

/** How many tasks of one kind a person has had, and could have. */
export type Survey = Record<
  "done" | "skipped" | "held" | "had" | "paidFor" | "goldStock" | "free" | "countedUpTo",
  number
> & {
  /** Too many of the open tasks are not for this person to look at them all, so more may be free. */
  cutShort: boolean;
  /** Null where the project has the default rules. */
  goldPercent: number | null;
};

type Reach = { countedUpTo: number; lookedAt: number | null };

/** A crowd asks far more often than linguists. */
const usualReach = (kind: TaskKind): Reach => ({ countedUpTo: isPaid(kind) ? 100 : 1000, lookedAt: 10_000 });

/** Free tasks are counted to one past `countedUpTo`, among the first `lookedAt` that are open. With null, all are looked at. */
export async function surveyTasks(
  tx: Db,
  worker: Reader,
  { countedUpTo, lookedAt } = usualReach(worker.kind),
): Promise<Survey> {
  const [counts] = await queryPrepared<Survey>(
    tx,
    `SELECT own.*, others."free", $5::int AS "countedUpTo",
       others."free" <= $5::int AND $7::int IS NOT NULL AND (SELECT true ${openTasks} ORDER BY t."position" OFFSET $7::int LIMIT 1) IS TRUE AS "cutShort",
       (SELECT count(*) ${offeredGold})::int AS "goldStock",
       (SELECT "goldPercent" FROM "QualityRules" WHERE "projectId" = $1::uuid) AS "goldPercent"
     FROM (
       SELECT count(*) FILTER (WHERE a."state" = 'submitted')::int AS "done",
         count(*) FILTER (WHERE a."state" = 'skipped' AND t."open" AND t."taken" < t."needed" AND NOT EXISTS (
           SELECT FROM "ItemReport" WHERE "projectId" = $1::uuid AND "taskId" = t."id" AND "reporterId" = $3::uuid))::int AS "skipped",
         count(*) FILTER (WHERE a."state" = 'leased' AND t."open")::int AS "held",
         count(*) FILTER (WHERE a."state" IN ('leased', 'submitted', 'skipped'))::int AS "had",
         count(*) FILTER (WHERE a."state" IN ('leased', 'submitted') AND a."participantId" = $6::uuid)::int AS "paidFor"
       ${assigned}
     ) own, (
       SELECT count(*)::int AS "free" FROM (
         SELECT FROM (SELECT t.* ${openTasks} ORDER BY t."position" LIMIT $7::int) t
         WHERE t."goldId" IS NULL AND ${free} LIMIT $5::int + 1) some_free
     ) others`,
    ...parametersOf(worker),
    countedUpTo,
    worker.participantId ?? null,
    lookedAt,
  );
  return found(counts);
}
