import { z } from "zod";
import type { Endpoint } from "@/lib/server/generated/client";
import { db, transaction } from "@/lib/server/runtime";
import { defineUseCase } from "@/lib/server/use-case";
import { simulatedPart } from "../demo/simulated-parts";
import { advanceJob } from "../jobs/advance-job";
import { type Lane, laneTo } from "../jobs/lane";
import { withinBudget } from "../jobs/within-budget";
import { type CachedCall, cachedCall } from "../runs/cached-call";
import { type Part, pendingWork } from "./pending-work";

async function lanesOf(id: string): Promise<Lane[]> {
  const run = await db().conversationRun.findUniqueOrThrow({
    where: { id },
    include: { target: true, userModel: true, judge: true },
  });
  const metered = await withinBudget('"ConversationRun"', id);
  function lane(part: Part, endpoint: Endpoint): Lane {
    const call: CachedCall = endpoint.simulated
      ? async (request) => simulatedPart(part, request)
      : cachedCall(run.projectId, endpoint, "bypass");
    return laneTo(endpoint, metered(endpoint, call), async (take) =>
      (await pendingWork(db(), run, part, take)).map((work) => ({
        ...work,
        store: (result) => transaction((tx) => work.store(tx, result)),
      })),
    );
  }
  return [lane("judge", run.judge), lane("target", run.target), lane("user", run.userModel)];
}

export const advanceConversations = defineUseCase({
  permission: "system",
  input: z.object({ conversationRunId: z.uuid(), stop: z.instanceof(AbortSignal) }),
  run: (_, { conversationRunId: id, stop }): Promise<void> =>
    advanceJob({ kind: "conversationRun", id }, stop, () => lanesOf(id)),
});
