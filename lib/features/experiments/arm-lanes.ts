import { armSettings } from "@/lib/domain/experiments/grid";
import type { Endpoint, Experiment, Run } from "@/lib/server/generated/client";
import { type Lane, laneTo } from "../jobs/lane";
import { type CachedCall, cachedCall } from "../runs/cached-call";
import { pendingOutputs, pendingVerdicts } from "../runs/pending-calls";
import type { GuidedCriterion } from "../runs/run-criteria";
import { pendingSteps } from "./pending-steps";
import { refusedSettings } from "./require-settings";
import { trainExamples } from "./train-examples";
import { budgetSpent, withinBudget } from "./within-budget";

/** A spent budget is no endpoint's fault. */
function blameless(lane: Lane): Lane {
  return async (signal) => {
    const outcome = await lane(signal);
    const spent = typeof outcome === "object" && outcome.message.key === budgetSpent.key;
    return spent ? { ...outcome, endpoint: "" } : outcome;
  };
}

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
    criteria,
    examples,
  };
  const callTo = (endpoint: Endpoint): CachedCall =>
    withinBudget(
      experiment.id,
      endpoint,
      cachedCall(run.projectId, endpoint, run.useCache ? "use" : "refresh"),
    );

  const toSystem = callTo(system);
  const inFull: CachedCall = async (request, ...rest) => {
    const result = await toSystem(request, ...rest);
    const failure = result.ok && refusedSettings(arm.decoding, request, result.reply);
    return failure ? { ok: false, failure } : result;
  };
  const chooser = arm.strategy.name === "best-of" ? experiment.chooser : null;
  return [
    laneTo(judge, callTo(judge), (take) => pendingVerdicts(run, criteria, take)),
    ...(chooser
      ? [laneTo(chooser, callTo(chooser), (take) => pendingSteps(run.id, plan, "chooser", take))]
      : []),
    laneTo(system, inFull, (take) => pendingSteps(run.id, plan, "speaker", take)),
    // Last, so that an arm that got there first has filled the cache.
    laneTo(system, toSystem, (take) => pendingOutputs(run, criteria, take)),
  ].map(blameless);
}
