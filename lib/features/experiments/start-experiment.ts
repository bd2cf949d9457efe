import { nameText } from "@/lib/domain/text";
import { audit } from "@/lib/server/audit";
import { enqueueRun } from "@/lib/server/queue";
import { transaction } from "@/lib/server/runtime";
import { defineUseCase } from "@/lib/server/use-case";
import { insertExperiment } from "./insert-experiment";
import { experimentInput, planExperiment } from "./plan-experiment";

export const startExperiment = defineUseCase({
  permission: "project:manage",
  input: experimentInput.extend({ name: nameText }),
  async run({ user, project }, input): Promise<{ experimentId: string; runIds: string[] }> {
    const plan = await planExperiment(project, input);
    const started = await transaction(async (tx) => {
      const { experimentId, runs } = await insertExperiment(tx, input, plan);
      const details = { experimentId, runIds: runs.map(({ id }) => id) };
      await audit(tx, { action: "experiment.started", actorId: user.id, projectId: project.id, details });
      return details;
    });
    for (const runId of started.runIds) await enqueueRun(runId);
    return started;
  },
});
