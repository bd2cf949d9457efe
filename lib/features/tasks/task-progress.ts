import type { TaskProgress } from "@/lib/domain/task";
import { found } from "@/lib/server/errors";
import { db } from "@/lib/server/runtime";
import { goldAmong } from "./gold-turn";
import { offered, parametersOf, type Worker } from "./offered";

/**
 * `waiting` includes the tasks that the person holds, and the gold to come, or its standing still would betray gold.
 * `limit` is how many more than those held a campaign allows.
 */
export async function taskProgress(
  person: Worker,
  languages: string[] = [],
  limit = Infinity,
): Promise<TaskProgress> {
  const worker = { ...person, languages };
  const [counts] = await db().$queryRawUnsafe<Record<"done" | "skipped" | "held" | "free", number>[]>(
    `SELECT count(*) FILTER (WHERE a."state" = 'submitted')::int AS done,
            count(*) FILTER (WHERE a."state" = 'skipped' AND t."open" AND t."taken" < t."needed" AND NOT EXISTS (
              SELECT FROM "ItemReport" WHERE "taskId" = t."id" AND "reporterId" = $3::uuid))::int AS skipped,
            count(*) FILTER (WHERE a."state" = 'leased' AND t."open")::int AS held,
            (SELECT count(*) ${offered})::int AS free
     FROM "Assignment" a JOIN "Task" t ON t."id" = a."taskId"
     WHERE a."userId" = $3::uuid AND t."projectId" = $1::uuid AND t."kind" = $2::"TaskKind"`,
    ...parametersOf(worker),
  );
  const { done, skipped, held, free } = found(counts);
  return { done, skipped, waiting: held + Math.min(limit, free + (await goldAmong(db(), worker, free))) };
}
