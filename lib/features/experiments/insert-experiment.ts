import type { z } from "zod";
import { samplingOf } from "@/lib/domain/experiments/decoding";
import type { Run } from "@/lib/server/generated/client";
import type { Db } from "@/lib/server/runtime";
import { insertRun } from "../runs/insert-run";
import type { experimentInput, planExperiment } from "./plan-experiment";

/** An experiment, and an ordinary run for each of its arms. */
export async function insertExperiment(
  tx: Db,
  input: z.output<typeof experimentInput> & { name: string },
  { arms, chooserId, criteria, estimate }: Awaited<ReturnType<typeof planExperiment>>,
): Promise<{ experimentId: string; runs: Run[] }> {
  const { projectId, name, releaseId, judgeId, budget, beforeAndAfter, maxTokens, seed, useCache, split } =
    input;
  const { id: experimentId } = await tx.experiment.create({
    data: { projectId, name, chooserId, budget, beforeAndAfter, estimatedCost: estimate.total.cost },
  });
  const runs: Run[] = [];
  for (const { model, variant, baseline, ...arm } of arms) {
    const { temperature, topP } = samplingOf(arm.decoding);
    runs.push(
      await insertRun(tx, {
        ...{ projectId, releaseId, judgeId, experimentId, arm, variant },
        ...{ maxTokens, temperature, topP, seed, useCache, answersBy: input.answersBy },
        endpointId: model.id,
        strategy: arm.strategy.name,
        split: split === "all" ? null : split,
        baselineId: runs[baseline ?? -1]?.id,
        rubrics: criteria.map(({ rubricId, phenomena }) => ({ rubricId, phenomena })),
      }),
    );
  }
  return { experimentId, runs };
}
