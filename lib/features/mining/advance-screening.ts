import { z } from "zod";
import type { Spoken } from "@/lib/domain/mining/turn";
import { storable } from "@/lib/domain/text";
import { readScreening, type Screened, screeningRequest } from "@/lib/models/prompts/screening";
import { db, transaction } from "@/lib/server/runtime";
import { defineUseCase } from "@/lib/server/use-case";
import { seededRandom } from "@/lib/stats/random";
import { advanceJob } from "../jobs/advance-job";
import { type Lane, laneTo, type PendingCall } from "../jobs/lane";
import { type CallResult, cachedCall } from "../runs/cached-call";
import { takeMiningTurn } from "./project-rules";
import { simulatedScreening } from "./simulated-screening";

/** An unreadable answer is no verdict, and leaves the candidate as it was. */
async function store(
  id: string,
  candidate: Screened & { id: string; projectId: string },
  result: CallResult,
): Promise<void> {
  const where = { id, status: "pending" } as const;
  const finishedAt = new Date();
  if (!result.ok) {
    await db().screeningCall.updateMany({
      where,
      data: { status: "failed", problem: result.failure.problem, finishedAt },
    });
    return;
  }
  const { status, text, inputTokens, outputTokens } = result.reply;
  const verdict = status === "complete" ? readScreening(text, candidate, seededRandom(candidate.id)()) : null;
  const tokens =
    inputTokens === null && outputTokens === null ? null : (inputTokens ?? 0) + (outputTokens ?? 0);
  await transaction(async (tx) => {
    await takeMiningTurn(tx, candidate.projectId);
    const data = { status, text: storable(text), hidden: verdict?.hidden, tokens, finishedAt };
    if ((await tx.screeningCall.updateMany({ where, data })).count === 0 || !verdict) return;
    await tx.candidate.updateMany({
      where: { id: candidate.id, hidden: null },
      data: { ...verdict, draft: verdict.draft ?? undefined },
    });
  });
}

async function pendingCalls(screeningId: string, take: number): Promise<PendingCall[]> {
  const calls = await db().screeningCall.findMany({
    where: { screeningId, status: "pending" },
    include: { candidate: true },
    take,
  });
  return calls.map(({ id, candidate, problem }) => {
    const screened = { ...candidate, excerpt: candidate.excerpt as Spoken[] };
    return {
      id,
      request: screeningRequest(screened),
      sample: 0,
      failedBefore: problem !== null,
      store: (result) => store(id, screened, result),
    };
  });
}

async function lanesOf(id: string): Promise<Lane[]> {
  const { endpoint, projectId } = await db().screening.findUniqueOrThrow({
    where: { id },
    include: { endpoint: true },
  });
  // A cached reply would outlive the removal of its source, and would replay an unreadable verdict.
  const call = endpoint.simulated ? simulatedScreening : cachedCall(projectId, endpoint, "bypass");
  return [laneTo(endpoint, call, (take) => pendingCalls(id, take))];
}

export const advanceScreening = defineUseCase({
  permission: "system",
  input: z.object({ screeningId: z.uuid(), stop: z.instanceof(AbortSignal) }),
  run: (_, { screeningId, stop }): Promise<void> =>
    advanceJob({ kind: "screening", id: screeningId }, stop, () => lanesOf(screeningId)),
});
