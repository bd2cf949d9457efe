import { z } from "zod";
import type { NextTask } from "@/lib/domain/task";
import { requirePermission } from "@/lib/server/authorize";
import { transaction } from "@/lib/server/runtime";
import { defineUseCase, inProject } from "@/lib/server/use-case";
import { lockWork } from "./lock-work";
import { ahead, nextTask } from "./next-task";
import { skipWork } from "./skip-work";

export const skipTask = defineUseCase({
  permission: "project:view",
  input: inProject.extend({ assignmentId: z.uuid(), ahead }),
  async run({ user, project, roles }, { projectId, assignmentId, ahead }): Promise<NextTask> {
    const kind = await transaction(async (tx) => {
      const work = await lockWork(tx, projectId, user.id, assignmentId);
      requirePermission(roles, `tasks:${work.task.kind}`);
      await skipWork(tx, work);
      return work.task.kind;
    });
    return nextTask({ project, userId: user.id, kind }, ahead);
  },
});
