import { z } from "zod";
import { db } from "@/lib/server/runtime";
import { defineUseCase, inProject } from "@/lib/server/use-case";

/** For a person who leaves: their leases end early, unless they claim again first. An answer sent later is still kept. */
export const releaseTasks = defineUseCase({
  permission: "project:view",
  input: inProject.extend({
    assignmentIds: z.array(z.uuid()).max(10),
    afterSeconds: z.int().min(0).max(600).default(0),
  }),
  async run({ user }, { projectId, assignmentIds, afterSeconds }): Promise<void> {
    await db().$executeRaw`
      UPDATE "Assignment" a
      SET "expiresAt" = least(a."expiresAt", now() + make_interval(secs => ${afterSeconds}) - interval '1 millisecond')
      FROM "Task" t
      WHERE a."id" = ANY (${assignmentIds}::uuid[]) AND a."userId" = ${user.id}::uuid AND a."state" = 'leased'
        AND t."id" = a."taskId" AND t."projectId" = ${projectId}::uuid`;
  },
});
