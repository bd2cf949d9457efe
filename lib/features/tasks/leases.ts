// Two rules keep overlap exact and free of deadlock: a person's turn is taken before any task is
// locked, and a task is locked before any of its assignments changes state.

import { randomUUID } from "node:crypto";
import type { Stop, TaskProgress } from "@/lib/domain/task";
import { queryPrepared } from "@/lib/server/prepared";
import { type Db, transaction } from "@/lib/server/runtime";
import { limitStop } from "../participation/campaign-stop";
import type { Taking } from "../participation/participant-of";
import { type Admission, admission } from "./admit";
import { expireLeases, lapsedLeases } from "./expire-leases";
import { dueGold } from "./gold-turn";
import { type Work, workColumns } from "./kinds/kind";
import { rulesFor } from "./kinds/rules";
import { assigned, inOrder, isPaid, parametersOf, type Reader, type Worker } from "./offered";
import { personsTurn } from "./persons-turn";
import { type Survey, surveyTasks } from "./survey-tasks";
import { taskProgress } from "./task-progress";

/** A task is leased ahead only while this many wait, so that the last ones never lie unseen in someone's browser. */
const plenty = 10;

export type Holding = { works: Work[]; stop: Stop | null; progress: TaskProgress };

export function leaseEnd({ project }: Pick<Worker, "project">): Date {
  return new Date(Date.now() + project.leaseMinutes * 60_000);
}

async function renewLeases(tx: Db, worker: Worker): Promise<Work[]> {
  return queryPrepared<Work>(
    tx,
    `WITH renewed AS (
       UPDATE "Assignment" SET "expiresAt" = $4 WHERE "state" = 'leased'
         AND "id" = ANY (ARRAY(SELECT a."id" ${assigned} AND a."state" = 'leased' AND t."open")) RETURNING *)
     SELECT ${workColumns} FROM renewed a, LATERAL (SELECT * FROM "Task" WHERE "id" = a."taskId" OFFSET 0) t ORDER BY a."leasedAt"`,
    worker.project.id,
    worker.kind,
    worker.userId,
    leaseEnd(worker),
  );
}

type Terms = { survey: Survey; paidTo: Taking | null; after: Work | undefined; wait: boolean };

/** With `wait`, it waits for tasks that others have locked, in an order that everyone shares. */
async function addLease(tx: Db, worker: Reader, { survey, paidTo, after, wait }: Terms): Promise<Work[]> {
  const [ordered, start] = [inOrder[wait ? "arrival" : rulesFor(worker.kind).order], randomUUID()];
  const gold = wait ? null : await dueGold(tx, worker, survey, ordered, start);
  const picked = gold
    ? `SELECT $5::uuid AS "id", $1::uuid, $2::"TaskKind", $4::text[]`
    : `SELECT t."id" ${ordered} LIMIT 1 FOR NO KEY UPDATE ${wait ? "" : "SKIP LOCKED"}`;
  return queryPrepared<Work>(
    tx,
    `WITH picked AS (${picked}),
     t AS (UPDATE "Task" SET "taken" = "taken" + 1 WHERE "id" = (SELECT "id" FROM picked) RETURNING *),
     a AS (
       INSERT INTO "Assignment" ("id", "taskId", "userId", "leasedAt", "expiresAt", "participantId")
       SELECT gen_random_uuid(), "id", $3::uuid, $6, $7, $8::uuid FROM t
       ON CONFLICT ("taskId", "userId", "current")
       DO UPDATE SET "state" = 'leased', "leasedAt" = $6, "expiresAt" = $7, "participantId" = $8::uuid
       RETURNING *)
     SELECT ${workColumns} FROM a, t`,
    ...parametersOf(worker),
    gold ?? start,
    // A person's leases are shown in the order of this time, so no two may share it.
    new Date(Math.max(Date.now(), (after?.leasedAt.getTime() ?? 0) + 1)),
    leaseEnd(worker),
    paidTo?.id ?? null,
  );
}

type Prospects = Admission & { reader: Reader; survey: Survey; room: number | undefined };

/** What the person has done, and may do. */
export async function prospectsOf(tx: Db, worker: Worker): Promise<Prospects> {
  const { kind } = worker;
  const admitted = await admission(tx, worker, isPaid(kind));
  const { taking } = admitted;
  const reader = { ...worker, languages: taking?.languages ?? [], participantId: taking?.id };
  const survey = await surveyTasks(tx, reader);
  const room =
    taking && isPaid(kind) ? Math.max(0, taking.campaign[`${kind}Cap`] - survey.paidFor) : undefined;
  return { ...admitted, reader, room, survey };
}

/** One lease a transaction, since one that held a task while it waited for another could deadlock. */
async function holdOneMore(
  tx: Db,
  worker: Worker,
  wanted: number,
  wait: boolean,
): Promise<Holding & { settled: boolean }> {
  const { kind } = worker;
  const { stop, taking, reader, survey, room } = await prospectsOf(tx, worker);
  if (stop) return { works: [], stop, progress: taskProgress(worker, survey, 0), settled: true };
  const works = survey.held > 0 ? await renewLeases(tx, worker) : [];
  const enough = works.length >= wanted || (works.length > 0 && survey.free < plenty && !survey.cutShort);
  const limit = !enough && taking && isPaid(kind) ? await limitStop(tx, taking, kind, room) : null;
  const terms = { survey, paidTo: taking, after: works.at(-1), wait };
  if (!enough && !limit) works.push(...(await addLease(tx, reader, terms)));
  // Where nothing could be had, nothing waits, whatever was counted a moment before.
  const counted = taskProgress(worker, survey, works.length === 0 ? 0 : room);
  const progress = { ...counted, waiting: Math.max(counted.waiting, works.length) };
  const settled = enough || limit !== null || works.length >= wanted;
  return { works: works.slice(0, wanted), stop: works.length === 0 ? limit : null, progress, settled };
}

/** Renews the leases that the person holds, and adds to them up to `wanted`. Oldest first. */
export async function leaseTasks(worker: Worker, wanted: 1 | 2): Promise<Holding> {
  const hold = (wait: boolean): ReturnType<typeof holdOneMore> =>
    transaction(async (tx) => {
      await queryPrepared(tx, personsTurn("$1"), worker.userId);
      return holdOneMore(tx, worker, wanted, wait);
    });
  const unlessLapsed = await transaction(async (tx) => {
    const turn = `${personsTurn("$1")}, EXISTS (SELECT ${lapsedLeases}) AS "lapsed"`;
    const [taken] = await queryPrepared<{ lapsed: boolean }>(tx, turn, worker.userId);
    return taken?.lapsed ? null : holdOneMore(tx, worker, wanted, false);
  });
  if (!unlessLapsed) await expireLeases();
  const holding = unlessLapsed ?? (await hold(false));
  // With none in hand, every task left may just have been locked by others, with places still free.
  return holding.settled ? holding : hold(holding.works.length === 0);
}
