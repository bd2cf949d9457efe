import { randomUUID } from "node:crypto";
import { runSettings } from "@/lib/domain/run-settings";
import type { ChatReply, ChatRequest } from "@/lib/models/chat-model";
import { simulatedModel } from "@/lib/models/simulated-model";
import type { Endpoint, Prisma, Release, RunKind } from "@/lib/server/generated/client";
import type { Db } from "@/lib/server/runtime";
import { callColumns, criteriaToJudge, judgeRating, planOutput, verdictRequest } from "../runs/call-plans";
import { insertRun } from "../runs/insert-run";
import { runCriteria } from "../runs/run-criteria";
import { insertRows } from "./insert-rows";

/** A simulated model answers at once and in memory, so it alone may be called inside a transaction. */
async function ask(
  { model }: Endpoint,
  request: ChatRequest,
): Promise<{ ok: true; reply: ChatReply; cached: false }> {
  const result = await simulatedModel(model)(request);
  if (!result.ok) throw new Error(`The simulated model ${model} failed`);
  return { ...result, cached: false };
}

/** The rows that a worker would have made, by the same prompts and readers, stored in bulk. */
export async function simulateRun(
  tx: Db,
  release: Release,
  kind: RunKind,
  system: Endpoint | null,
  judge: Endpoint,
): Promise<string> {
  const run = await insertRun(tx, {
    ...runSettings.parse({}),
    projectId: release.projectId,
    releaseId: release.id,
    kind,
    endpointId: system?.id ?? null,
    judgeId: judge.id,
  });
  const criteria = await runCriteria(tx, run.id);
  const outputs: Prisma.OutputCreateManyInput[] = [];
  const judgeCalls: Prisma.JudgeCallCreateManyInput[] = [];
  const ratings: Prisma.RatingCreateManyInput[] = [];

  for (const { id, half, sample, status, text, revision } of await tx.output.findMany({
    where: { runId: run.id },
    include: { revision: true },
  })) {
    const { request, columns } = planOutput(run, half, revision);
    const output = system ? columns(await ask(system, request)) : { status, text };
    outputs.push({ ...output, id, half, sample, runId: run.id, revisionId: revision.id });
    for (const criterion of criteriaToJudge(criteria, { half, status: output.status, revision })) {
      const verdict = await ask(judge, verdictRequest(criterion, revision, output.text ?? ""));
      const call = { id: randomUUID(), outputId: id, runId: run.id, rubricId: criterion.rubricId };
      // Thousands of prompts, each with its whole rubric, would be most of the demo's size.
      judgeCalls.push({ ...call, ...callColumns(verdict), sent: null });
      ratings.push(judgeRating(call, judge.id, criterion, verdict.reply));
    }
  }
  await tx.judgeCall.deleteMany({ where: { runId: run.id } });
  await tx.output.deleteMany({ where: { runId: run.id } });
  await insertRows(tx, "Output", outputs);
  await insertRows(tx, "JudgeCall", judgeCalls);
  await insertRows(tx, "Rating", ratings);
  await tx.run.update({ where: { id: run.id }, data: { status: "finished", finishedAt: new Date() } });
  return run.id;
}
