import { z } from "zod";
import { millisecondsSpent } from "@/lib/domain/quality/effort";
import { type NextTask, type TaskAnswer, taskAnswer } from "@/lib/domain/task";
import { requirePermission } from "@/lib/server/authorize";
import { found, notFound } from "@/lib/server/errors";
import type { Project } from "@/lib/server/generated/client";
import { Prisma } from "@/lib/server/generated/client";
import { queryPrepared } from "@/lib/server/prepared";
import { type Db, transaction } from "@/lib/server/runtime";
import { defineUseCase, inProject } from "@/lib/server/use-case";
import { markGold } from "../gold/mark-gold";
import { applyRules } from "../quality/apply-rules";
import { flagAnswer } from "../quality/flag-answer";
import { followSampleAfterAnswer } from "../templates/follow-samples";
import { revisionOf, type Work } from "./kinds/kind";
import { rulesFor } from "./kinds/rules";
import { type LockedWork, lockWork } from "./lock-work";
import { ahead, nextTask } from "./next-task";
import { unpayIfNoRoom } from "./unpay-if-no-room";

/** Returns the pair's writer, if the task is closed with their pair rejected. */
async function settle(tx: Db, project: Project, task: Work["task"]): Promise<string[]> {
  const closes = (await rulesFor(task.kind).settle(tx, task, project)) === "close";
  const writers = await queryPrepared<{ authorId: string }>(
    tx,
    Prisma.sql`
    WITH task AS (UPDATE "Task" SET "needed" = "needed" + ${Number(!closes)}::int, "open" = ${!closes} WHERE "id" = ${task.id}::uuid)
    SELECT "authorId" FROM "Pair" WHERE "id" = ${task.revision?.pairId ?? null}::uuid AND "status" = 'rejected' AND "authorId" IS NOT NULL`,
  );
  return closes ? writers.map(({ authorId }) => authorId) : [];
}

/** Returns the people on whom this answer reflects badly. */
async function record(
  tx: Db,
  project: Project,
  work: LockedWork,
  answer: TaskAnswer,
  onScreen?: number,
): Promise<string[]> {
  const { task, userId, rejected } = work;
  await rulesFor(answer.kind).store(tx, work, answer);

  // Work is always kept. It counts if its lease still holds a place, or if a place is free,
  // unless the person has been barred from the task, or rejected, since they got it.
  const takenByOthers = task.taken - Number(work.state === "leased");
  const placed = task.open && takenByOthers < task.needed && !task.barred.includes(userId);
  const counted = placed && !rejected;
  const submittedAt = new Date();
  const leasedFor = Math.max(0, submittedAt.getTime() - work.leasedAt.getTime());
  // A task that was fetched ahead was leased well before it was shown, so only the browser knows the time.
  const milliseconds = Math.min(leasedFor, (work.milliseconds ?? 0) + (onScreen ?? leasedFor), 86_400_000);
  const correct = await markGold(tx, work, answer);
  const answered = task.answered + Number(counted);
  await queryPrepared(
    tx,
    Prisma.sql`
    WITH task AS (UPDATE "Task" SET "answered" = ${answered}, "taken" = ${takenByOthers + Number(counted)} WHERE "id" = ${task.id}::uuid)
    UPDATE "Assignment" SET "state" = 'submitted', "submittedAt" = ${submittedAt}, "counted" = ${counted},
      "setAside" = ${placed && rejected}, "late" = ${submittedAt > work.expiresAt}, "milliseconds" = ${milliseconds}, "correct" = ${correct}
    WHERE "id" = ${work.id}::uuid`,
  );
  const turnedDown = counted && answered === task.needed ? await settle(tx, project, task) : [];
  const flagged = await flagAnswer(tx, { ...work, milliseconds });
  return flagged || correct === false ? [userId, ...turnedDown] : turnedDown;
}

type Stored = { work: LockedWork; suspects: string[] };

/** Stores an answer and returns the next task. Sent again, it stores nothing more. */
export const submitTask = defineUseCase({
  permission: "project:view",
  input: inProject.extend({
    assignmentId: z.uuid(),
    answer: taskAnswer,
    milliseconds: millisecondsSpent.optional(),
    ahead,
  }),
  async run(
    { user, project, roles },
    { projectId, assignmentId, answer, milliseconds, ahead },
  ): Promise<NextTask> {
    requirePermission(roles, `tasks:${answer.kind}`);
    const store = (lapsed: boolean): Promise<Stored | null> =>
      transaction(async (tx) => {
        if (lapsed) await unpayIfNoRoom(tx, user.id, assignmentId);
        const work = await lockWork(tx, projectId, user.id, assignmentId);
        if (work.task.kind !== answer.kind) throw notFound();
        // Its pay must be settled before its task is locked, which takes a fresh start.
        if (!lapsed && work.participantId && (work.state === "expired" || work.state === "skipped"))
          return null;
        return {
          work,
          suspects: work.submittedAt ? [] : await record(tx, project, work, answer, milliseconds),
        };
      });
    const { work, suspects } = found((await store(false)) ?? (await store(true)));
    if (work.inSample && (answer.kind === "validate" || answer.kind === "adjudicate")) {
      await followSampleAfterAnswer(projectId, revisionOf(work.task).pairId);
    }
    for (const userId of suspects) await applyRules({ projectId, userId });
    return nextTask({ project, userId: user.id, kind: answer.kind }, ahead);
  },
});
