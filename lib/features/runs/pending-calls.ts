import { found } from "@/lib/server/errors";
import type { Run } from "@/lib/server/generated/client";
import { db, takeTurn, transaction } from "@/lib/server/runtime";
import { together } from "@/lib/server/together";
import type { Pending } from "../jobs/lane";
import { callColumns, judgeRating, planOutput, verdictRequest } from "./call-plans";
import type { GuidedCriterion, RunCriterion } from "./run-criteria";
import { type AnsweredOutput, type AnsweredVerdict, storeAnswers, storeVerdicts } from "./store-calls";

/** No strategy touches the question, so an arm's answer is that of every arm of its model, whichever asked first. */
function storeForAllArms({ id, experimentId, endpointId }: Run, answers: AnsweredOutput[]): Promise<void> {
  const answered = new Map(answers.map(({ output, columns }) => [output.revisionId, columns]));
  return transaction(async (tx) => {
    await takeTurn(tx, `questions:${experimentId}`);
    const run = { experimentId, endpointId, id: { not: id } };
    const others = await tx.output.findMany({
      where: { run, revisionId: { in: [...answered.keys()] }, half: "understanding", status: "pending" },
      include: { revision: true },
    });
    const copies = others.flatMap((output) => {
      const columns = found(answered.get(output.revisionId));
      return columns.status === "failed" ? [] : { output, columns: { ...columns, cached: true } };
    });
    await storeAnswers(tx, [...answers, ...copies], []);
  });
}

export function pendingOutputs(run: Run, criteria: RunCriterion[]): Pending {
  const store = together((answers: AnsweredOutput[]) =>
    run.experimentId ? storeForAllArms(run, answers) : storeAnswers(db(), answers, criteria),
  );
  return async (take, underWay) => {
    const outputs = await db().output.findMany({
      // An arm's replies are made step by step, in `pendingSteps`.
      where: {
        runId: run.id,
        status: "pending",
        half: run.arm ? "understanding" : undefined,
        id: { notIn: underWay },
      },
      include: { revision: true },
      take: take - underWay.length,
    });
    return outputs.map((output) => {
      const { id, half, sample, revision, problem } = output;
      const { request, columns } = planOutput(run, half, revision);
      return {
        ...{ id, request, sample, failedBefore: problem !== null },
        store: (result) => store({ output, columns: columns(result) }),
      };
    });
  };
}

export function pendingVerdicts(run: Run, criteria: GuidedCriterion[]): Pending {
  const store = together((answers: AnsweredVerdict[]) => storeVerdicts(db(), answers));
  return async (take, underWay) => {
    const calls = await db().judgeCall.findMany({
      where: { runId: run.id, status: "pending", id: { notIn: underWay } },
      select: {
        id: true,
        outputId: true,
        rubricId: true,
        problem: true,
        output: { select: { text: true, revision: true } },
      },
      take: take - underWay.length,
    });
    return calls.map((call) => {
      const { id, output, problem } = call;
      const criterion = found(criteria.find(({ rubricId }) => rubricId === call.rubricId));
      const request = verdictRequest(criterion, output.revision, output.text ?? "");
      return {
        ...{ id, request, sample: 0, failedBefore: problem !== null },
        store(result) {
          const rating = result.ok ? judgeRating(call, found(run.judgeId), criterion, result.reply) : null;
          return store({ id, columns: callColumns(result), rating });
        },
      };
    });
  };
}
