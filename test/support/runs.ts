import type { PairContent } from "@/lib/domain/pair";
import type { RunSettings } from "@/lib/domain/run-settings";
import { freezeRelease } from "@/lib/features/releases/freeze-release";
import { advanceRun } from "@/lib/features/runs/advance-run";
import { getRun } from "@/lib/features/runs/get-run";
import { startRuns } from "@/lib/features/runs/start-runs";
import type { RunRow } from "@/lib/features/runs/summarise-runs";
import type { Model } from "./models";
import { addPairs } from "./pairs";
import { type Lab, newLab } from "./people";

export type Released = Lab & { releaseId: string };

/** The starting criteria that apply to every pair. */
export const commonCriteria = ["coherence", "intent conveyed", "non-redundancy", "politeness"];

export async function labWithRelease(pairs: PairContent[]): Promise<Released> {
  const lab = await newLab();
  await addPairs(lab, pairs, true);
  const { releaseId } = await freezeRelease(lab.admin, { projectId: lab.projectId, name: "First" });
  return { ...lab, releaseId };
}

/** Unless the settings name a judge, the model judges itself. */
export async function startRun(
  { admin, projectId, releaseId }: Released,
  { endpointId }: Model,
  settings: Partial<RunSettings & { judgeId: string }> = {},
): Promise<string> {
  const input = { projectId, releaseId, endpointIds: [endpointId], judgeId: endpointId, ...settings };
  return (await startRuns(admin, input)).runIds[0];
}

/** Takes a worker's turn at the run, without waiting for the queue. */
export async function work({ admin, projectId }: Lab, runId: string): Promise<RunRow> {
  await advanceRun("system", { runId, stop: new AbortController().signal });
  return getRun(admin, { projectId, runId });
}

export async function run(...[lab, model, settings]: Parameters<typeof startRun>): Promise<RunRow> {
  return work(lab, await startRun(lab, model, settings));
}
