import { z } from "zod";
import { found } from "@/lib/server/errors";
import { db } from "@/lib/server/runtime";
import { defineUseCase, inProject } from "@/lib/server/use-case";
import { cancelJob } from "../jobs/cancel-job";

export const cancelConversations = defineUseCase({
  permission: "project:manage",
  input: inProject.extend({ conversationRunId: z.uuid() }),
  async run(_, { projectId, conversationRunId: id }): Promise<void> {
    found(await db().conversationRun.findUnique({ where: { id, projectId } }));
    await cancelJob({ kind: "conversationRun", id });
  },
});
