import { audit } from "@/lib/server/audit";
import { enqueueRun } from "@/lib/server/queue";
import { transaction } from "@/lib/server/runtime";
import { defineUseCase } from "@/lib/server/use-case";
import { insertRun } from "./insert-run";
import { planRuns, runsInput } from "./plan-runs";

/** One run for each endpoint, all on the same release, judge and settings. */
export const startRuns = defineUseCase({
  permission: "project:manage",
  input: runsInput,
  async run({ user, project }, input): Promise<{ runIds: string[] }> {
    const { endpointIds: _ids, noContext: _control, references: _references, ...settings } = input;
    const { runs } = await planRuns(project, input);
    const runIds = await transaction(async (tx) => {
      const ids: string[] = [];
      for (const run of runs) ids.push((await insertRun(tx, { ...settings, ...run })).id);
      await audit(tx, {
        action: "runs.started",
        actorId: user.id,
        projectId: project.id,
        details: { runIds: ids },
      });
      return ids;
    });
    for (const runId of runIds) await enqueueRun(runId);
    return { runIds };
  },
});
