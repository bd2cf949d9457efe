import { z } from "zod";
import { millisecondsSpent } from "@/lib/domain/quality/effort";
import { type NextTask, type TaskAnswer, taskAnswer } from "@/lib/domain/task";
import { requirePermission } from "@/lib/server/authorize";
import { notFound } from "@/lib/server/errors";
import type { Project } from "@/lib/server/generated/client";
import { type Db, transaction } from "@/lib/server/runtime";
import { defineUseCase, inProject } from "@/lib/server/use-case";
import { markGold } from "../gold/mark-gold";
import { applyRules } from "../quality/apply-rules";
import { flagAnswer } from "../quality/flag-answer";
import { followSampleAfterAnswer } from "../templates/follow-samples";
import type { Work } from "./kinds/kind";
import { rulesFor } from "./kinds/rules";
import { lockWork } from "./leases";
import { ahead, nextTask } from "./next-task";
import { unpayIfNoRoom } from "./unpay-if-no-room";

/** Returns the people on whom this answer reflects badly. */
async function record(
  tx: Db,
  project: Project,
  work: Work,
  answer: TaskAnswer,
  onScreen?: number,
): Promise<string[]> {
  const { task, userId } = work;
  const rules = rulesFor(answer.kind);
  await rules.store(tx, work, answer);

  // Work is always kept. It counts if its lease still holds a place, or if a place is free,
  // unless the person has been barred from the task, or rejected, since they got it.
  const takenByOthers = task.taken - Number(work.state === "leased");
  const placed = task.open && takenByOthers < task.needed && !task.barred.includes(userId);
  const rejected =
    (await tx.standing.count({ where: { projectId: project.id, userId, state: "rejected" } })) > 0;
  const counted = placed && !rejected;
  const submittedAt = new Date();
  const leasedFor = Math.max(0, submittedAt.getTime() - work.leasedAt.getTime());
  // A task that was fetched ahead was leased well before it was shown, so only the browser knows the time.
  const milliseconds = Math.min(leasedFor, (work.milliseconds ?? 0) + (onScreen ?? leasedFor), 86_400_000);
  const correct = await markGold(tx, work, answer);
  await tx.assignment.update({
    where: { id: work.id },
    data: {
      state: "submitted",
      submittedAt,
      counted,
      setAside: placed && rejected,
      late: submittedAt > work.expiresAt,
      milliseconds,
      correct,
    },
  });

  const answered = task.answered + Number(counted);
  const then = counted && answered === task.needed ? await rules.settle(tx, task, project) : null;
  await tx.task.update({
    where: { id: task.id },
    data: {
      answered,
      taken: takenByOthers + Number(counted),
      needed: task.needed + Number(then === "askAnother"),
      open: task.open && then !== "close",
    },
  });

  const flagged = await flagAnswer(tx, { ...work, milliseconds });
  const suspects = flagged || correct === false ? [userId] : [];
  if (then !== "close" || !task.revision) return suspects;
  const turnedDown = await tx.pair.findUnique({ where: { id: task.revision.pairId, status: "rejected" } });
  return turnedDown?.authorId ? [...suspects, turnedDown.authorId] : suspects;
}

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
    const { suspects, pairId } = await transaction(async (tx) => {
      await unpayIfNoRoom(tx, user.id, assignmentId);
      const work = await lockWork(tx, projectId, user.id, assignmentId);
      if (work.task.kind !== answer.kind) throw notFound();
      const suspects = work.submittedAt ? [] : await record(tx, project, work, answer, milliseconds);
      return { suspects, pairId: work.task.revision?.pairId };
    });
    if (pairId && (answer.kind === "validate" || answer.kind === "adjudicate")) {
      await followSampleAfterAnswer(projectId, pairId);
    }
    for (const userId of suspects) await applyRules({ projectId, userId });
    return nextTask({ project, userId: user.id, kind: answer.kind }, ahead);
  },
});
