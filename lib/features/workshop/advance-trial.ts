import { z } from "zod";
import { db } from "@/lib/server/runtime";
import { defineUseCase } from "@/lib/server/use-case";
import { advanceJob } from "../jobs/advance-job";
import { type Lane, laneTo, type PendingCall } from "../jobs/lane";
import { type CachedCall, cachedCall } from "../runs/cached-call";
import { simulatedVerdict } from "./simulated-verdict";
import { subjectOfTrial } from "./subject";
import { planTrial, type TrialPlan } from "./trial-plan";

async function pendingCalls(trialId: string, plan: TrialPlan, take: number): Promise<PendingCall[]> {
  const calls = await db().trialCall.findMany({
    where: { trialId, status: "pending" },
    include: { output: { select: { text: true, revision: true } }, secondOutput: { select: { text: true } } },
    take,
  });
  return calls.map(({ id, output, secondOutput, problem }) => ({
    id,
    request: plan.request(output, secondOutput),
    sample: 0,
    failedBefore: problem !== null,
    async store(result) {
      await db().trialCall.updateMany({ where: { id, status: "pending" }, data: plan.columns(result) });
    },
  }));
}

async function lanesOf(trialId: string): Promise<Lane[]> {
  const { judge, ...trial } = await db().trial.findUniqueOrThrow({
    where: { id: trialId },
    include: { judge: true },
  });
  const subject = await subjectOfTrial(db(), trial);
  const plan = await planTrial(db(), subject, trial);
  // From the cache, the second score would only be the first. In it, it could pass for a first in a later run.
  const cache = trial.kind === "askAgain" ? "bypass" : "use";
  const call: CachedCall = judge.simulated
    ? (request) => simulatedVerdict(judge.model, subject.criterion.name, request)
    : cachedCall(trial.projectId, judge, cache);
  return [laneTo(judge, call, (take) => pendingCalls(trialId, plan, take))];
}

export const advanceTrial = defineUseCase({
  permission: "system",
  input: z.object({ trialId: z.uuid(), stop: z.instanceof(AbortSignal) }),
  run: (_, { trialId, stop }): Promise<void> =>
    advanceJob({ kind: "trial", id: trialId }, stop, () => lanesOf(trialId)),
});
