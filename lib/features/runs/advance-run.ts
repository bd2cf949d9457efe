import { setMaxListeners } from "node:events";
import pMap from "p-map";
import { z } from "zod";
import { type Message, message } from "@/lib/messages/message";
import { found } from "@/lib/server/errors";
import type { Endpoint, Run } from "@/lib/server/generated/client";
import { logError } from "@/lib/server/log";
import { db } from "@/lib/server/runtime";
import { defineUseCase } from "@/lib/server/use-case";
import { cachedCall } from "./cached-call";
import { finishRun } from "./finish-run";
import { type Hold, holdRun } from "./hold-run";
import { type PendingCall, pendingOutputs, pendingVerdicts } from "./pending-calls";
import { runCriteria } from "./run-criteria";

export type RunProblem = { endpoint: string; message: Message };

/** After this long a run goes back on the queue, so that those waiting get a turn. */
const turnMs = 5 * 60_000;
/** This many failures in a row mean that the endpoint is at fault, not the items. */
const failuresBeforePause = 5;
const batchSize = (endpoint: Endpoint): number => Math.max(100, endpoint.concurrency * 8);

type Lane = (calls: PendingCall[]) => Promise<RunProblem | null>;

/** Makes a batch of calls to one endpoint. Returns the problem that should pause the run, if one comes up. */
function laneTo(run: Run, endpoint: Endpoint, signal: AbortSignal): Lane {
  const call = cachedCall(run, endpoint);
  let failuresInARow = 0;
  return async (calls) => {
    let problem: RunProblem | null = null;
    await pMap(
      calls,
      async ({ request, sample, failedBefore, store }) => {
        if (problem || signal.aborted) return;
        const result = await call(request, sample, signal);
        // A retry lines up the items that failed. That they fail again says nothing about the endpoint.
        failuresInARow = result.ok ? 0 : failuresInARow + Number(!failedBefore);
        if (!result.ok) {
          const { kind, problem: why } = result.failure;
          if (kind === "fatal" || kind === "unreachable" || failuresInARow >= failuresBeforePause) {
            problem ??= { endpoint: endpoint.name, message: why };
            return;
          }
        }
        await store(result);
      },
      // Calls in flight are paid for, so they are waited for and stored even when another has thrown.
      { concurrency: endpoint.concurrency, stopOnError: false },
    );
    return problem;
  };
}

async function drive(runId: string, hold: Hold, signal: AbortSignal): Promise<RunProblem | null> {
  const run = await db().run.findUniqueOrThrow({
    where: { id: runId },
    include: { endpoint: true, judge: true },
  });
  const criteria = await runCriteria(db(), runId);
  // A run of references has only a judge, and a run of questions alone has none.
  const system = found(run.endpoint ?? run.judge);
  const generate = laneTo(run, system, signal);
  const judge = laneTo(run, run.judge ?? system, signal);

  for (const turnEnds = Date.now() + turnMs; Date.now() < turnEnds && !signal.aborted; ) {
    const verdicts = await pendingVerdicts(run, criteria, batchSize(run.judge ?? system));
    const outputs = verdicts.length > 0 ? [] : await pendingOutputs(run, criteria, batchSize(system));
    if (verdicts.length + outputs.length === 0) {
      await finishRun(runId, hold);
      return null;
    }
    const problem = await (verdicts.length > 0 ? judge(verdicts) : generate(outputs));
    if (problem) return problem;
  }
  return null;
}

/** One worker's turn at a run. `stop` ends it early, and leaves the rest pending for the next. */
export const advanceRun = defineUseCase({
  permission: "system",
  input: z.object({ runId: z.uuid(), stop: z.instanceof(AbortSignal) }),
  async run(_, { runId, stop }): Promise<void> {
    const hold = await holdRun(runId);
    if (!hold) return;
    const signal = AbortSignal.any([stop, hold.lost]);
    setMaxListeners(0, signal);
    try {
      const problem = await drive(runId, hold, signal).catch((error): RunProblem | null => {
        if (signal.aborted) return null;
        // Pausing keeps a fault of ours from paying for the same calls over and over.
        logError("advancing a run", error instanceof AggregateError ? error.errors[0] : error);
        return { endpoint: "", message: message("errors.unexpected") };
      });
      if (!problem) return;
      const where = { id: runId, heldBy: hold.token, status: "running" } as const;
      await db().run.updateMany({ where, data: { status: "paused", problem } });
    } finally {
      await hold.release();
    }
  },
});
