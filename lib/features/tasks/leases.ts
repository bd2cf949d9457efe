// Two rules keep overlap exact and free of deadlock: a person's turn is taken before any task is
// locked, and a task is locked before any of its assignments changes state.
import type { TaskKind, TaskProgress } from "@/lib/domain/task";
import { found } from "@/lib/server/errors";
import type { Project } from "@/lib/server/generated/client";
import { type Db, db, takeTurn, transaction } from "@/lib/server/runtime";
import { type Work, workInclude } from "./kinds/kind";
import { rulesFor } from "./kinds/rules";

export type Worker = { project: Project; userId: string; kind: TaskKind };

/** Tasks of project $1 and kind $2 that have a free place, and that person $3 may have. */
const offered = `FROM "Task" t
  WHERE t."projectId" = $1::uuid AND t."kind" = $2::"TaskKind" AND t."open" AND t."taken" < t."needed"
    AND $3::uuid <> ALL (coalesce(t."barred", '{}'))
    AND NOT EXISTS (SELECT FROM "Assignment" a
                    WHERE a."taskId" = t."id" AND a."userId" = $3::uuid AND a."state" <> 'expired')`;

const orders = { arrival: `t."position"`, personal: `md5(t."id"::text || $3::uuid::text)` };

/** Frees the places of leases that have run out. */
export async function expireLeases(): Promise<void> {
  await db().$executeRaw`
    WITH locked AS (
      SELECT "id" FROM "Task"
      WHERE "id" IN (SELECT "taskId" FROM "Assignment" WHERE "state" = 'leased' AND "expiresAt" < now())
      FOR NO KEY UPDATE SKIP LOCKED
    ), expired AS (
      UPDATE "Assignment" a SET "state" = 'expired' FROM locked
      WHERE a."taskId" = locked."id" AND a."state" = 'leased' AND a."expiresAt" < now()
      RETURNING a."taskId"
    )
    UPDATE "Task" t SET "taken" = t."taken" - freed.places
    FROM (SELECT "taskId", count(*) AS places FROM expired GROUP BY 1) freed WHERE t."id" = freed."taskId"`;
}

async function tryLease(tx: Db, { project, userId, kind }: Worker, picking: string): Promise<Work | null> {
  await takeTurn(tx, `tasks:${userId}`);
  const expiresAt = new Date(Date.now() + project.leaseMinutes * 60_000);
  const [held] = await tx.$queryRaw<{ id: string }[]>`
    UPDATE "Assignment" a SET "expiresAt" = ${expiresAt} FROM "Task" t
    WHERE a."userId" = ${userId}::uuid AND a."state" = 'leased' AND t."id" = a."taskId"
      AND t."projectId" = ${project.id}::uuid AND t."kind" = ${kind}::"TaskKind" AND t."open"
    RETURNING a."id"`;
  const [leased] = held
    ? [held]
    : await tx.$queryRawUnsafe<{ id: string }[]>(
        `WITH picked AS (SELECT t."id" ${offered} ${picking}),
         taken AS (UPDATE "Task" t SET "taken" = t."taken" + 1 FROM picked WHERE t."id" = picked."id" RETURNING t."id")
         INSERT INTO "Assignment" ("id", "taskId", "userId", "expiresAt")
         SELECT gen_random_uuid(), "id", $3::uuid, $4 FROM taken
         ON CONFLICT ("taskId", "userId") DO UPDATE SET "state" = 'leased', "leasedAt" = now(), "expiresAt" = $4
         RETURNING "id"`,
        project.id,
        kind,
        userId,
        expiresAt,
      );
  return leased ? tx.assignment.findUnique({ where: { id: leased.id }, include: workInclude }) : null;
}

/** Renews the lease that the person holds, or else leases them a task. */
export async function leaseTask(worker: Worker): Promise<Work | null> {
  await expireLeases();
  const order = orders[rulesFor(worker.kind).order];
  return (
    (await transaction((tx) =>
      tryLease(tx, worker, `ORDER BY ${order} LIMIT 1 FOR NO KEY UPDATE SKIP LOCKED`),
    )) ??
    // Every task left may just have been locked by others, with places still free. So wait for them,
    // in an order that everyone shares, before saying that there is no work.
    transaction((tx) => tryLease(tx, worker, `ORDER BY ${orders.arrival} LIMIT 1 FOR NO KEY UPDATE`))
  );
}

/** Locks a person's own assignment and its task for the rest of the transaction. */
export async function lockWork(
  tx: Db,
  projectId: string,
  userId: string,
  assignmentId: string,
): Promise<Work> {
  await takeTurn(tx, `tasks:${userId}`);
  await tx.$executeRaw`
    SELECT FROM "Task" WHERE "id" = (SELECT "taskId" FROM "Assignment"
                                     WHERE "id" = ${assignmentId}::uuid AND "userId" = ${userId}::uuid)
    FOR NO KEY UPDATE`;
  const where = { id: assignmentId, userId, task: { projectId } };
  return found(await tx.assignment.findUnique({ where, include: workInclude }));
}

/** `waiting` includes a task that the person holds now. */
export async function taskProgress({ project, userId, kind }: Worker): Promise<TaskProgress> {
  const [progress] = await db().$queryRawUnsafe<TaskProgress[]>(
    `SELECT count(*) FILTER (WHERE a."state" = 'submitted')::int AS done,
            count(*) FILTER (WHERE a."state" = 'skipped' AND t."open" AND t."taken" < t."needed")::int AS skipped,
            (count(*) FILTER (WHERE a."state" = 'leased' AND t."open") + (SELECT count(*) ${offered}))::int AS waiting
     FROM "Assignment" a JOIN "Task" t ON t."id" = a."taskId"
     WHERE a."userId" = $3::uuid AND t."projectId" = $1::uuid AND t."kind" = $2::"TaskKind"`,
    project.id,
    kind,
    userId,
  );
  return found(progress);
}
