import { z } from "zod";
import type { NextTask } from "@/lib/domain/task";
import { requirePermission } from "@/lib/server/authorize";
import { transaction } from "@/lib/server/runtime";
import { defineUseCase, inProject } from "@/lib/server/use-case";
import { lockWork } from "./leases";
import { nextTask } from "./next-task";

export const skipTask = defineUseCase({
  permission: "project:view",
  input: inProject.extend({ assignmentId: z.uuid() }),
  async run({ user, project, roles }, { projectId, assignmentId }): Promise<NextTask> {
    const kind = await transaction(async (tx) => {
      const { state, task } = await lockWork(tx, projectId, user.id, assignmentId);
      requirePermission(roles, `tasks:${task.kind}`);
      if (state === "leased")
        await tx.task.update({ where: { id: task.id }, data: { taken: { decrement: 1 } } });
      if (state !== "submitted") {
        await tx.assignment.update({ where: { id: assignmentId }, data: { state: "skipped" } });
      }
      return task.kind;
    });
    return nextTask({ project, userId: user.id, kind });
  },
});
