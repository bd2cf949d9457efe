import { z } from "zod";
import { found } from "@/lib/server/errors";
import { db } from "@/lib/server/runtime";
import { defineUseCase, inProject } from "@/lib/server/use-case";
import { retryJob } from "../jobs/retry-job";

export const retryConversations = defineUseCase({
  permission: "project:manage",
  input: inProject.extend({ conversationRunId: z.uuid() }),
  async run(_, { projectId, conversationRunId: id }): Promise<void> {
    found(await db().conversationRun.findUnique({ where: { id, projectId } }));
    await retryJob({ kind: "conversationRun", id });
  },
});
