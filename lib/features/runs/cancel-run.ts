import { z } from "zod";
import { found } from "@/lib/server/errors";
import { db } from "@/lib/server/runtime";
import { defineUseCase, inProject } from "@/lib/server/use-case";
import { cancelJob } from "../jobs/cancel-job";

export const cancelRun = defineUseCase({
  permission: "project:manage",
  input: inProject.extend({ runId: z.uuid() }),
  async run(_, { projectId, runId }): Promise<void> {
    found(await db().run.findUnique({ where: { id: runId, projectId } }));
    await cancelJob({ kind: "run", id: runId });
  },
});
