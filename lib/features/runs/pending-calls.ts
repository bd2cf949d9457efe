import { found } from "@/lib/server/errors";
import type { Run } from "@/lib/server/generated/client";
import { db, transaction } from "@/lib/server/runtime";
import type { PendingCall } from "../jobs/lane";
import { callColumns, judgeRating, planOutput, verdictRequest } from "./call-plans";
import type { GuidedCriterion, RunCriterion } from "./run-criteria";
import { storeOutput } from "./store-output";

export async function pendingOutputs(
  run: Run,
  criteria: RunCriterion[],
  take: number,
): Promise<PendingCall[]> {
  const outputs = await db().output.findMany({
    // An arm's replies are made step by step, in `pendingSteps`.
    where: { runId: run.id, status: "pending", half: run.arm ? "understanding" : undefined },
    include: { revision: true },
    take,
  });
  return outputs.map((output) => {
    const { half, sample, revision, problem } = output;
    const { request, columns } = planOutput(run, half, revision);
    const store: PendingCall["store"] = (result) =>
      transaction((tx) => storeOutput(tx, output, columns(result), criteria));
    return { request, sample, failedBefore: problem !== null, store };
  });
}

export async function pendingVerdicts(
  run: Run,
  criteria: GuidedCriterion[],
  take: number,
): Promise<PendingCall[]> {
  const calls = await db().judgeCall.findMany({
    where: { runId: run.id, status: "pending" },
    include: { output: { select: { text: true, revision: true } } },
    take,
  });
  return calls.map((call) => {
    const criterion = found(criteria.find(({ rubricId }) => rubricId === call.rubricId));
    const store: PendingCall["store"] = (result) =>
      transaction(async (tx) => {
        const where = { id: call.id, status: "pending" } as const;
        const { count } = await tx.judgeCall.updateMany({ where, data: callColumns(result) });
        if (count === 0 || !result.ok) return;
        await tx.rating.createMany({ data: judgeRating(call, found(run.judgeId), criterion, result.reply) });
      });
    return {
      request: verdictRequest(criterion, call.output.revision, call.output.text ?? ""),
      sample: 0,
      failedBefore: call.problem !== null,
      store,
    };
  });
}
