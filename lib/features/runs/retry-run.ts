import { z } from "zod";
import { budget } from "@/lib/domain/experiments/grid";
import { found } from "@/lib/server/errors";
import { db } from "@/lib/server/runtime";
import { defineUseCase, inProject } from "@/lib/server/use-case";
import { retryJob } from "../jobs/retry-job";
import { budgetToGoOn } from "../jobs/within-budget";

/** A budget that is left out stays as it is, and null removes it. An arm goes by its experiment's. */
export const retryRun = defineUseCase({
  permission: "project:manage",
  input: inProject.extend({ runId: z.uuid(), budget: budget.unwrap().optional() }),
  async run(_, { projectId, runId, budget: asked }): Promise<void> {
    const where = { id: runId, projectId };
    const run = found(await db().run.findUnique({ where }));
    if (!run.experimentId) await db().run.update({ where, data: { budget: budgetToGoOn(run, asked) } });
    await retryJob({ kind: "run", id: runId });
  },
});
