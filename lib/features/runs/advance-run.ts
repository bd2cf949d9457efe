import { z } from "zod";
import { found } from "@/lib/server/errors";
import type { Endpoint } from "@/lib/server/generated/client";
import { db } from "@/lib/server/runtime";
import { defineUseCase } from "@/lib/server/use-case";
import { armLanes } from "../experiments/arm-lanes";
import { advanceJob } from "../jobs/advance-job";
import type { JobProblem } from "../jobs/hold-job";
import { type Lane, laneTo } from "../jobs/lane";
import { withinBudget } from "../jobs/within-budget";
import { withGuidance } from "../rubrics/judge-guidance";
import { type CachedCall, cachedCall } from "./cached-call";
import { pendingOutputs, pendingVerdicts } from "./pending-calls";
import { runCriteria } from "./run-criteria";

export type RunProblem = JobProblem;

async function lanesOf(runId: string): Promise<Lane[]> {
  const run = await db().run.findUniqueOrThrow({
    where: { id: runId },
    include: { endpoint: true, judge: true, experiment: { include: { chooser: true } } },
  });
  const criteria = await withGuidance(db(), await runCriteria(db(), runId));
  if (!run.endpoint && !run.judge) return [];
  // A run of references has only a judge, and a run of questions alone has none.
  const system = found(run.endpoint ?? run.judge);
  const judge = run.judge ?? system;
  if (run.experiment) return armLanes(run, run.experiment, { system, judge }, criteria);
  const cache = run.useCache ? "use" : "refresh";
  const metered = await withinBudget('"Run"', runId);
  const callTo = (endpoint: Endpoint): CachedCall =>
    metered(endpoint, cachedCall(run.projectId, endpoint, cache));
  return [
    laneTo(judge, callTo(judge), pendingVerdicts(run, criteria)),
    laneTo(system, callTo(system), pendingOutputs(run, criteria)),
  ];
}

export const advanceRun = defineUseCase({
  permission: "system",
  input: z.object({ runId: z.uuid(), stop: z.instanceof(AbortSignal) }),
  run: (_, { runId, stop }): Promise<void> =>
    advanceJob({ kind: "run", id: runId }, stop, () => lanesOf(runId)),
});
