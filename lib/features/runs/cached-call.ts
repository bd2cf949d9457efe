import { message } from "@/lib/messages/message";
import type { ChatFailure, ChatReply, ChatRequest } from "@/lib/models/chat-model";
import { listsTokens } from "@/lib/models/reply-tokens";
import type { Endpoint } from "@/lib/server/generated/client";
import { db } from "@/lib/server/runtime";
import { sha256 } from "@/lib/server/sha256";
import { endpointCall } from "../endpoints/call-endpoint";
import { placesAt } from "../endpoints/places";

export type CallResult =
  { ok: true; reply: ChatReply; cached: boolean } | { ok: false; failure: ChatFailure };
export type CachedCall = (request: ChatRequest, sample: number, signal: AbortSignal) => Promise<CallResult>;

/** "refresh" writes to the cache without reading it, and "bypass" does neither. */
export type CacheUse = "use" | "refresh" | "bypass";

const tries = 5;

/** The cache belongs to the project, and holds whole replies only, so no failure is ever replayed. */
export function cachedCall(projectId: string, endpoint: Endpoint, cache: CacheUse): CachedCall {
  const call = endpointCall(endpoint, { tries });
  const places = placesAt(endpoint);
  return async (request, sample, signal) => {
    const { id, baseUrl, model, kind } = endpoint;
    // A base model is sent another prompt for the same request.
    const key = sha256(JSON.stringify([id, baseUrl, model, kind === "base", request, sample]));
    const hit =
      cache === "use" &&
      (await db().cachedReply.findUnique({ where: { projectId_key: { projectId, key } } }));
    if (hit) return { ok: true, reply: hit.reply as ChatReply, cached: true };

    const result = await places.run(endpoint.concurrency, () => call(request, signal), signal);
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
