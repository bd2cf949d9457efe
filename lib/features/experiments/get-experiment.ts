import type { Experiment, RunStatus } from "@/lib/server/generated/client";
import { defineUseCase } from "@/lib/server/use-case";
import { type RunRow, summariseRuns } from "../runs/summarise-runs";
import { findExperiment, inExperiment } from "./in-experiment";
import { statusOf } from "./list-experiments";

export type ExperimentView = Experiment & { status: RunStatus; runs: RunRow[]; done: number; calls: number };

/** How far it has got, and what it has spent. */
export const getExperiment = defineUseCase({
  permission: "project:manage",
  input: inExperiment,
  async run(_, input): Promise<ExperimentView> {
    const { runs: arms, chooser: _chooser, ...experiment } = await findExperiment(input);
    const runs: RunRow[] = [];
    for (const { id } of arms) runs.push(...(await summariseRuns(input.projectId, id)));
    const total = (count: "done" | "calls"): number => runs.reduce((sum, run) => sum + run[count], 0);
    return { ...experiment, status: statusOf(runs), runs, done: total("done"), calls: total("calls") };
  },
});
