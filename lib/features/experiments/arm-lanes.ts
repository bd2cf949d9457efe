import { armSettings } from "@/lib/domain/experiments/grid";
import type { Endpoint, Experiment, Run } from "@/lib/server/generated/client";
import { type Lane, laneTo } from "../jobs/lane";
import { withinBudget } from "../jobs/within-budget";
import { type CachedCall, cachedCall } from "../runs/cached-call";
import { pendingOutputs, pendingVerdicts } from "../runs/pending-calls";
import type { GuidedCriterion } from "../runs/run-criteria";
import { pendingSteps } from "./pending-steps";
import { refusedSettings } from "./require-settings";
import { trainExamples } from "./train-examples";

/** The work of a run that is an experiment's arm. */
export async function armLanes(
  run: Run,
  experiment: Experiment & { chooser: Endpoint | null },
  { system, judge }: Record<"system" | "judge", Endpoint>,
  criteria: GuidedCriterion[],
): Promise<Lane[]> {
  const arm = armSettings.parse(run.arm);
  const examples = arm.strategy.name === "few-shot" ? await trainExamples(run.releaseId) : [];
  const plan = {
    ...arm,
    maxTokens: run.maxTokens,
    seed: run.seed,
    server: system.server,
    kind: system.kind,
    criteria,
    examples,
  };
  const metered = await withinBudget('"Experiment"', experiment.id);
  const callTo = (endpoint: Endpoint): CachedCall =>
    metered(endpoint, cachedCall(run.projectId, endpoint, run.useCache ? "use" : "refresh"));

  const toSystem = callTo(system);
  const inFull: CachedCall = async (request, ...rest) => {
    const result = await toSystem(request, ...rest);
    const failure = result.ok && refusedSettings(arm.decoding, request, result.reply);
    return failure ? { ok: false, failure } : result;
  };
  const chooser = arm.strategy.name === "best-of" ? experiment.chooser : null;
  return [
    laneTo(judge, callTo(judge), pendingVerdicts(run, criteria)),
    ...(chooser
      ? [laneTo(chooser, callTo(chooser), (take) => pendingSteps(run.id, plan, "chooser", take))]
      : []),
    laneTo(system, inFull, (take) => pendingSteps(run.id, plan, "speaker", take)),
    laneTo(system, toSystem, pendingOutputs(run, criteria)),
  ];
}
