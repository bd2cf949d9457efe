// Two rules keep overlap exact and free of deadlock: a person's turn is taken before any task is
// locked, and a task is locked before any of its assignments changes state.
import type { Stop } from "@/lib/domain/task";
import { found } from "@/lib/server/errors";
import { type Db, db, takeTurn, transaction } from "@/lib/server/runtime";
import { limitStop } from "../participation/campaign-stop";
import type { Taking } from "../participation/participant-of";
import { admission } from "./admit";
import { dueGold } from "./gold-turn";
import { type Work, workInclude } from "./kinds/kind";
import { rulesFor } from "./kinds/rules";
import { isPaid, offered, parametersOf, type Reader, type Worker } from "./offered";

const orders = { arrival: `t."position"`, personal: `md5(t."id"::text || $3::uuid::text)` };

/** A task is leased ahead only while this many wait, so that the last ones never lie unseen in someone's browser. */
const plenty = 10;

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

type Lease = { id: string; leasedAt: Date };
type Holding = { leases: Lease[]; stop: Stop | null; taking: Taking | null };

export function leaseEnd({ project }: Pick<Worker, "project">): Date {
  return new Date(Date.now() + project.leaseMinutes * 60_000);
}

async function renewLeases(tx: Db, worker: Worker): Promise<Lease[]> {
  const held = await tx.$queryRawUnsafe<Lease[]>(
    `UPDATE "Assignment" a SET "expiresAt" = $4 FROM "Task" t
     WHERE a."userId" = $3::uuid AND a."state" = 'leased' AND t."id" = a."taskId"
       AND t."projectId" = $1::uuid AND t."kind" = $2::"TaskKind" AND t."open"
     RETURNING a."id", a."leasedAt"`,
    worker.project.id,
    worker.kind,
    worker.userId,
    leaseEnd(worker),
  );
  return held.sort((a, b) => a.leasedAt.getTime() - b.leasedAt.getTime());
}

/** With `wait`, it waits for tasks that others have locked, in an order that everyone shares. */
async function addLease(
  tx: Db,
  worker: Reader,
  paidTo: Taking | null,
  after: Lease | undefined,
  wait: boolean,
): Promise<Lease[]> {
  const order = orders[wait ? "arrival" : rulesFor(worker.kind).order];
  const gold = wait ? null : await dueGold(tx, worker, order);
  const picked = gold
    ? `SELECT $8::uuid AS "id", $4::text[]`
    : `SELECT t."id" ${offered} ORDER BY ${order} LIMIT 1 FOR NO KEY UPDATE ${wait ? "" : "SKIP LOCKED"}`;
  return tx.$queryRawUnsafe<Lease[]>(
    `WITH picked AS (${picked}),
     taken AS (UPDATE "Task" t SET "taken" = t."taken" + 1 FROM picked
               WHERE t."id" = picked."id" AND t."projectId" = $1::uuid AND t."kind" = $2::"TaskKind" RETURNING t."id")
     INSERT INTO "Assignment" ("id", "taskId", "userId", "leasedAt", "expiresAt", "participantId")
     SELECT gen_random_uuid(), "id", $3::uuid, $5, $6, $7::uuid FROM taken
     ON CONFLICT ("taskId", "userId", "current")
     DO UPDATE SET "state" = 'leased', "leasedAt" = $5, "expiresAt" = $6, "participantId" = $7::uuid
     RETURNING "id", "leasedAt"`,
    ...parametersOf(worker),
    // A person's leases are shown in the order of this time, so no two may share it.
    new Date(Math.max(Date.now(), (after?.leasedAt.getTime() ?? 0) + 1)),
    leaseEnd(worker),
    paidTo?.id ?? null,
    ...(gold ? [gold] : []),
  );
}

async function hasPlenty(tx: Db, worker: Reader): Promise<boolean> {
  const query = `SELECT t."id" ${offered} OFFSET ${plenty - 1} LIMIT 1`;
  return (await tx.$queryRawUnsafe<unknown[]>(query, ...parametersOf(worker))).length > 0;
}

/** One lease a transaction, since one that held a task while it waited for another could deadlock. */
function holdOneMore(worker: Worker, wanted: number, wait: boolean): Promise<Holding> {
  return transaction(async (tx) => {
    await takeTurn(tx, `tasks:${worker.userId}`);
    const { kind } = worker;
    const { stop, taking } = await admission(tx, worker, isPaid(kind));
    if (stop) return { leases: [], stop, taking };
    const reader = { ...worker, languages: taking?.languages ?? [] };
    const leases = await renewLeases(tx, worker);
    const enough = leases.length >= wanted || (leases.length > 0 && !(await hasPlenty(tx, reader)));
    const limit = !enough && taking && isPaid(kind) ? await limitStop(tx, taking, kind) : null;
    if (!enough && !limit) leases.push(...(await addLease(tx, reader, taking, leases.at(-1), wait)));
    return { leases, stop: leases.length === 0 ? limit : null, taking };
  });
}

/** Renews the leases that the person holds, and adds to them up to `wanted`. Oldest first. */
export async function leaseTasks(
  worker: Worker,
  wanted: 1 | 2,
): Promise<Omit<Holding, "leases"> & { works: Work[] }> {
  await expireLeases();
  let holding = await holdOneMore(worker, wanted, false);
  if (holding.stop) return { ...holding, works: [] };
  // Every task left may just have been locked by others, with places still free.
  if (holding.leases.length === 0) holding = await holdOneMore(worker, wanted, true);
  else if (holding.leases.length < wanted) holding = await holdOneMore(worker, wanted, false);
  const works = await db().assignment.findMany({
    where: { id: { in: holding.leases.slice(0, wanted).map(({ id }) => id) } },
    include: workInclude,
    orderBy: { leasedAt: "asc" },
  });
  return { ...holding, works };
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
