import pMap from "p-map";
import type { ChatRequest } from "@/lib/models/chat-model";
import type { Endpoint } from "@/lib/server/generated/client";
import type { CachedCall, CallResult } from "../runs/cached-call";
import type { JobProblem } from "./hold-job";

/** `store` changes only a row that is still pending, so a repeat is harmless. */
export type PendingCall = {
  request: ChatRequest;
  sample: number;
  failedBefore: boolean;
  store: (result: CallResult) => Promise<void>;
};

/** Makes the next batch of its calls. Returns "idle" if it has none, or a problem that should pause the job. */
export type Lane = (signal: AbortSignal) => Promise<JobProblem | "idle" | "worked">;

/** This many failures in a row mean that the endpoint is at fault, not the items. */
const failuresBeforePause = 5;

export function laneTo(
  endpoint: Endpoint,
  call: CachedCall,
  pending: (take: number) => Promise<PendingCall[]>,
): Lane {
  let failuresInARow = 0;
  return async (signal) => {
    const calls = await pending(Math.max(100, endpoint.concurrency * 8));
    if (calls.length === 0) return "idle";
    let problem: JobProblem | null = null;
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
    return problem ?? "worked";
  };
}
