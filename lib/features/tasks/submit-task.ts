import { z } from "zod";
import { type NextTask, type TaskAnswer, taskAnswer } from "@/lib/domain/task";
import { requirePermission } from "@/lib/server/authorize";
import { notFound } from "@/lib/server/errors";
import type { Project } from "@/lib/server/generated/client";
import { type Db, transaction } from "@/lib/server/runtime";
import { defineUseCase, inProject } from "@/lib/server/use-case";
import type { Work } from "./kinds/kind";
import { rulesFor } from "./kinds/rules";
import { lockWork } from "./leases";
import { nextTask } from "./next-task";

async function record(tx: Db, project: Project, work: Work, answer: TaskAnswer): Promise<void> {
  const { task } = work;
  const rules = rulesFor(answer.kind);
  await rules.store(tx, work, answer);

  // Work is always kept. It counts if its lease still holds a place, or if a place is free,
  // unless the person has been barred from the task since they got it.
  const takenByOthers = task.taken - Number(work.state === "leased");
  const counted = task.open && takenByOthers < task.needed && !task.barred.includes(work.userId);
  const submittedAt = new Date();
  await tx.assignment.update({
    where: { id: work.id },
    data: { state: "submitted", submittedAt, counted, late: submittedAt > work.expiresAt },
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
}

/** Stores an answer and returns the next task. Sent again, it stores nothing more. */
export const submitTask = defineUseCase({
  permission: "project:view",
  input: inProject.extend({ assignmentId: z.uuid(), answer: taskAnswer }),
  async run({ user, project, roles }, { projectId, assignmentId, answer }): Promise<NextTask> {
    requirePermission(roles, `tasks:${answer.kind}`);
    await transaction(async (tx) => {
      const work = await lockWork(tx, projectId, user.id, assignmentId);
      if (work.task.kind !== answer.kind) throw notFound();
      if (work.state !== "submitted") await record(tx, project, work, answer);
    });
    return nextTask({ project, userId: user.id, kind: answer.kind });
  },
});
