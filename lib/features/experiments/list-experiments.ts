import type { Experiment, RunStatus } from "@/lib/server/generated/client";
import { db } from "@/lib/server/runtime";
import { defineUseCase, inProject } from "@/lib/server/use-case";

export type ExperimentRow = Experiment & { status: RunStatus; arms: number; release: string };

/** Running while any arm is, and finished only when all are. */
export function statusOf(runs: { status: RunStatus }[]): RunStatus {
  const unfinished = ["running", "paused", "cancelled"] as const;
  return unfinished.find((status) => runs.some((run) => run.status === status)) ?? "finished";
}

export const listExperiments = defineUseCase({
  permission: "project:manage",
  input: inProject,
  async run(_, { projectId }): Promise<ExperimentRow[]> {
    const experiments = await db().experiment.findMany({
      where: { projectId },
      include: { runs: { select: { status: true, release: { select: { name: true } } } } },
      orderBy: { createdAt: "desc" },
    });
    return experiments.map(({ runs, ...experiment }) => ({
      ...experiment,
      status: statusOf(runs),
      arms: runs.length,
      release: runs[0]?.release.name ?? "",
    }));
  },
});
