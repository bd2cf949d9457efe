import { z } from "zod";
import { type NextTask, taskKinds } from "@/lib/domain/task";
import { requirePermission } from "@/lib/server/authorize";
import { db } from "@/lib/server/runtime";
import { defineUseCase, inProject } from "@/lib/server/use-case";
import { workInclude } from "./kinds/kind";
import { ahead, nextTask } from "./next-task";

export const claimTask = defineUseCase({
  permission: "project:view",
  input: inProject.extend({
    kind: z.enum(taskKinds),
    /** A skipped task comes back only when the person asks for it. */
    includeSkipped: z.boolean().default(false),
    /** An assignment with a half-made answer. It comes back even if its lease has run out, to be sent late. */
    resume: z.uuid().optional(),
    ahead,
  }),
  async run({ user, project, roles }, { projectId, kind, includeSkipped, resume, ahead }): Promise<NextTask> {
    requirePermission(roles, `tasks:${kind}`);
    if (includeSkipped) {
      await db().assignment.updateMany({
        where: {
          userId: user.id,
          state: "skipped",
          task: { projectId, kind, reports: { none: { reporterId: user.id } } },
        },
        data: { state: "expired" },
      });
    }
    const lapsed = resume
      ? await db().assignment.findUnique({
          where: {
            id: resume,
            userId: user.id,
            state: { in: ["leased", "expired"] },
            expiresAt: { lt: new Date() },
            task: { projectId, kind },
          },
          include: workInclude,
        })
      : null;
    return nextTask({ project, userId: user.id, kind }, ahead, lapsed);
  },
});
