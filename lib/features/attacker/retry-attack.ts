import { z } from "zod";
import { found } from "@/lib/server/errors";
import { db } from "@/lib/server/runtime";
import { defineUseCase, inProject } from "@/lib/server/use-case";
import { newBudget, resumeWithinBudget } from "../jobs/resume-within-budget";

export const retryAttack = defineUseCase({
  permission: "project:manage",
  input: inProject.extend({ attackId: z.uuid(), budget: newBudget }),
  async run(_, { projectId, attackId: id, budget }): Promise<void> {
    const money = found(await db().attack.findUnique({ where: { id, projectId } }));
    await resumeWithinBudget({ kind: "attack", id }, money, budget);
  },
});
