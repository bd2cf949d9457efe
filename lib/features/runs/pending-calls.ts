import { found } from "@/lib/server/errors";
import type { Run } from "@/lib/server/generated/client";
import { db, transaction } from "@/lib/server/runtime";
import type { PendingCall } from "../jobs/lane";
import { callColumns, criteriaToJudge, judgeRating, planOutput, verdictRequest } from "./call-plans";
import type { GuidedCriterion, RunCriterion } from "./run-criteria";

export async function pendingOutputs(
  run: Run,
  criteria: RunCriterion[],
  take: number,
): Promise<PendingCall[]> {
  const outputs = await db().output.findMany({
    where: { runId: run.id, status: "pending" },
    include: { revision: true },
    take,
  });
  return outputs.map(({ id, half, sample, revision, problem }) => {
    const { request, columns } = planOutput(run, half, revision);
    const store: PendingCall["store"] = (result) =>
      transaction(async (tx) => {
        const data = columns(result);
        const { count } = await tx.output.updateMany({ where: { id, status: "pending" }, data });
        const toJudge = count > 0 ? criteriaToJudge(criteria, { half, status: data.status, revision }) : [];
        if (toJudge.length === 0) return;
        await tx.judgeCall.createMany({
          data: toJudge.map(({ rubricId }) => ({ runId: run.id, outputId: id, rubricId })),
        });
      });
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
