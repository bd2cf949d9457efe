import { audit } from "@/lib/server/audit";
import { transaction } from "@/lib/server/runtime";
import { defineUseCase } from "@/lib/server/use-case";
import { newBudget } from "../jobs/resume-within-budget";
import { retryJob } from "../jobs/retry-job";
import { budgetToGoOn } from "../jobs/within-budget";
import { findExperiment, inExperiment } from "./in-experiment";

/** Goes on with every arm that stopped. A budget that is left out stays as it is, and null removes it. */
export const retryExperiment = defineUseCase({
  permission: "project:manage",
  input: inExperiment.extend({ budget: newBudget }),
  async run({ user }, input): Promise<void> {
    const experiment = await findExperiment(input);
    const { id, projectId, runs } = experiment;
    const budget = budgetToGoOn(experiment, input.budget);
    await transaction(async (tx) => {
      await tx.experiment.update({ where: { id }, data: { budget } });
      const details = { experimentId: id, budget };
      await audit(tx, { action: "experiment.resumed", actorId: user.id, projectId, details });
    });
    for (const run of runs) if (run.status !== "finished") await retryJob({ kind: "run", id: run.id });
  },
});
