import { z } from "zod";
import { found } from "@/lib/server/errors";
import { db } from "@/lib/server/runtime";
import { defineUseCase, inProject } from "@/lib/server/use-case";
import { newBudget, resumeWithinBudget } from "../jobs/resume-within-budget";

/** An arm goes by its experiment's budget. */
export const retryRun = defineUseCase({
  permission: "project:manage",
  input: inProject.extend({ runId: z.uuid(), budget: newBudget }),
  async run(_, { projectId, runId: id, budget }): Promise<void> {
    const run = found(await db().run.findUnique({ where: { id, projectId } }));
    await resumeWithinBudget({ kind: "run", id }, run, run.experimentId ? null : budget);
  },
});
