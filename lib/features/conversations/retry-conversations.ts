import { z } from "zod";
import { found } from "@/lib/server/errors";
import { db } from "@/lib/server/runtime";
import { defineUseCase, inProject } from "@/lib/server/use-case";
import { newBudget, resumeWithinBudget } from "../jobs/resume-within-budget";

export const retryConversations = defineUseCase({
  permission: "project:manage",
  input: inProject.extend({ conversationRunId: z.uuid(), budget: newBudget }),
  async run(_, { projectId, conversationRunId: id, budget }): Promise<void> {
    const money = found(await db().conversationRun.findUnique({ where: { id, projectId } }));
    await resumeWithinBudget({ kind: "conversationRun", id }, money, budget);
  },
});
