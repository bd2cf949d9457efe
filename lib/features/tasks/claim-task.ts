import { z } from "zod";
import { type NextTask, taskKinds } from "@/lib/domain/task";
import { requirePermission } from "@/lib/server/authorize";
import { db } from "@/lib/server/runtime";
import { defineUseCase, inProject } from "@/lib/server/use-case";
import { nextTask } from "./next-task";

export const claimTask = defineUseCase({
  permission: "project:view",
  input: inProject.extend({
    kind: z.enum(taskKinds),
    /** A skipped task comes back only when the person asks for it. */
    includeSkipped: z.boolean().default(false),
  }),
  async run({ user, project, roles }, { projectId, kind, includeSkipped }): Promise<NextTask> {
    requirePermission(roles, `tasks:${kind}`);
    if (includeSkipped) {
      await db().assignment.updateMany({
        where: { userId: user.id, state: "skipped", task: { projectId, kind } },
        data: { state: "expired" },
      });
    }
    return nextTask({ project, userId: user.id, kind });
  },
});
