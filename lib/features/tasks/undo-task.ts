import { z } from "zod";
import type { NextTask } from "@/lib/domain/task";
import { message } from "@/lib/messages/message";
import { requirePermission } from "@/lib/server/authorize";
import { AppError } from "@/lib/server/errors";
import type { Project } from "@/lib/server/generated/client";
import { type Db, transaction } from "@/lib/server/runtime";
import { defineUseCase, inProject } from "@/lib/server/use-case";
import { takeReviewTurn } from "../pairs/close-review";
import { requireAdmitted } from "./admit";
import { type Work, workInclude } from "./kinds/kind";
import { leaseEnd } from "./leases";
import { lockWork } from "./lock-work";
import { nextTask } from "./next-task";
import { isPaid } from "./offered";
import { recount } from "./recount";

const undoMinutes = 5;

const tooLate = (): AppError =>
  new AppError("conflict", message("quality.cannotUndo", { minutes: undoMinutes }));

async function takeBack(tx: Db, project: Project, work: Work): Promise<void> {
  const { id, userId, task, submittedAt, blindAnswer, leasedAt, milliseconds, participantId } = work;
  if (!submittedAt || !work.counted || Date.now() - submittedAt.getTime() > undoMinutes * 60_000)
    throw tooLate();
  const later = { userId, state: "submitted", submittedAt: { gt: submittedAt } } as const;
  if (
    await tx.assignment.findFirst({ where: { ...later, task: { projectId: project.id, kind: task.kind } } })
  ) {
    throw tooLate();
  }
  await tx.assignment.update({ where: { id }, data: { state: "undone", current: null, counted: false } });
  await tx.flag.deleteMany({ where: { assignmentId: id } });
  // The blind answer stands, since the key has been seen. The old lease's time puts it first in line.
  await tx.assignment.create({
    data: {
      taskId: task.id,
      userId,
      blindAnswer,
      leasedAt,
      milliseconds,
      participantId,
      expiresAt: leaseEnd({ project }),
    },
  });
  // Others may have decided it, in which case the answer stays as it was.
  if (!(await recount(tx, project, task))) throw tooLate();
}

/** Takes back a person's last answer and gives them the task again. The first answer is kept, and counts for nothing. */
export const undoTask = defineUseCase({
  permission: "project:view",
  input: inProject.extend({ assignmentId: z.uuid() }),
  async run({ user, project, roles }, { projectId, assignmentId }): Promise<NextTask> {
    const member = { project, userId: user.id };
    const { kind, again } = await transaction(async (tx) => {
      await takeReviewTurn(tx, projectId);
      const work = await lockWork(tx, projectId, user.id, assignmentId);
      requirePermission(roles, `tasks:${work.task.kind}`);
      await requireAdmitted(tx, member, isPaid(work.task.kind));
      if (work.state !== "undone") await takeBack(tx, project, work);
      const where = { taskId: work.taskId, userId: user.id, state: "leased" } as const;
      return { kind: work.task.kind, again: await tx.assignment.findFirst({ where, include: workInclude }) };
    });
    if (!again) throw tooLate();
    return nextTask({ ...member, kind }, false, again);
  },
});
