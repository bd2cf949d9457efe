import { z } from "zod";
import { found } from "@/lib/server/errors";
import { db } from "@/lib/server/runtime";
import { defineUseCase, inProject } from "@/lib/server/use-case";
import { retryJob } from "../jobs/retry-job";

export const retryTrial = defineUseCase({
  permission: "project:manage",
  input: inProject.extend({ trialId: z.uuid() }),
  async run(_, { projectId, trialId }): Promise<void> {
    found(await db().trial.findUnique({ where: { id: trialId, projectId } }));
    await retryJob({ kind: "trial", id: trialId });
  },
});
