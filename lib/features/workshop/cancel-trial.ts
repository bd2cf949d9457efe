import { z } from "zod";
import { found } from "@/lib/server/errors";
import { db } from "@/lib/server/runtime";
import { defineUseCase, inProject } from "@/lib/server/use-case";
import { cancelJob } from "../jobs/cancel-job";

export const cancelTrial = defineUseCase({
  permission: "project:manage",
  input: inProject.extend({ trialId: z.uuid() }),
  async run(_, { projectId, trialId }): Promise<void> {
    found(await db().trial.findUnique({ where: { id: trialId, projectId } }));
    await cancelJob({ kind: "trial", id: trialId });
  },
});
