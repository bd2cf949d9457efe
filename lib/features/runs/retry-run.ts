import { z } from "zod";
import { found } from "@/lib/server/errors";
import { db } from "@/lib/server/runtime";
import { defineUseCase, inProject } from "@/lib/server/use-case";
import { retryJob } from "../jobs/retry-job";

export const retryRun = defineUseCase({
  permission: "project:manage",
  input: inProject.extend({ runId: z.uuid() }),
  async run(_, { projectId, runId }): Promise<void> {
    found(await db().run.findUnique({ where: { id: runId, projectId } }));
    await retryJob({ kind: "run", id: runId });
  },
});
