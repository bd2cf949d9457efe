import { z } from "zod";
import { found } from "@/lib/server/errors";
import { db } from "@/lib/server/runtime";
import { defineUseCase, inProject } from "@/lib/server/use-case";

/** What has been answered is kept, and `retryRun` goes on from there. */
export const cancelRun = defineUseCase({
  permission: "project:manage",
  input: inProject.extend({ runId: z.uuid() }),
  async run(_, { projectId, runId }): Promise<void> {
    found(await db().run.findUnique({ where: { id: runId, projectId } }));
    await db().run.updateMany({
      where: { id: runId, status: { in: ["running", "paused"] } },
      data: { status: "cancelled" },
    });
  },
});
