import pLimit, { type LimitFunction } from "p-limit";
import { message } from "@/lib/messages/message";
import type { ChatFailure, ChatReply, ChatRequest } from "@/lib/models/chat-model";
import { listsTokens } from "@/lib/models/reply-tokens";
import type { Endpoint } from "@/lib/server/generated/client";
import { db } from "@/lib/server/runtime";
import { sha256 } from "@/lib/server/sha256";
import { endpointCall } from "../endpoints/call-endpoint";

export type CallResult =
  { ok: true; reply: ChatReply; cached: boolean } | { ok: false; failure: ChatFailure };
export type CachedCall = (request: ChatRequest, sample: number, signal: AbortSignal) => Promise<CallResult>;

/** "refresh" writes to the cache without reading it, and "bypass" does neither. */
export type CacheUse = "use" | "refresh" | "bypass";

const tries = 5;

/** All jobs in this process share an endpoint's places. */
const places = new Map<string, LimitFunction>();

function placesAt({ id, concurrency }: Endpoint): LimitFunction {
  const limit = places.get(id) ?? pLimit(concurrency);
  limit.concurrency = concurrency;
  places.set(id, limit);
  return limit;
}

/** The cache belongs to the project, and holds whole replies only, so no failure is ever replayed. */
export function cachedCall(projectId: string, endpoint: Endpoint, cache: CacheUse): CachedCall {
  const call = endpointCall(endpoint, { tries });
  const limit = placesAt(endpoint);
  return async (request, sample, signal) => {
    const key = sha256(JSON.stringify([endpoint.id, endpoint.baseUrl, endpoint.model, request, sample]));
    const hit =
      cache === "use" &&
      (await db().cachedReply.findUnique({ where: { projectId_key: { projectId, key } } }));
    if (hit) return { ok: true, reply: hit.reply as ChatReply, cached: true };

    const result = await limit(() => call(request, signal));
    if (!result.ok) return result;
    // Reading the letter instead would mix two methods in one figure.
    if (request.probabilities && result.reply.status === "complete" && !listsTokens(result.reply)) {
      return { ok: false, failure: { kind: "fatal", problem: message("runs.errors.noProbabilities") } };
    }
    if (cache !== "bypass" && result.reply.status === "complete") {
      await db().cachedReply.createMany({
        data: { projectId, key, reply: result.reply },
        skipDuplicates: true,
      });
    }
    return { ...result, cached: false };
  };
}
