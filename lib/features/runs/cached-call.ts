import type { ChatFailure, ChatReply, ChatRequest } from "@/lib/models/chat-model";
import { withProbabilities } from "@/lib/models/prompts/question-for";
import type { Endpoint } from "@/lib/server/generated/client";
import { db } from "@/lib/server/runtime";
import { sha256 } from "@/lib/server/sha256";
import { together } from "@/lib/server/together";
import { endpointCall, type Gate, openGate } from "../endpoints/call-endpoint";
import { placesAt } from "../endpoints/places";

export type CallResult =
  { ok: true; reply: ChatReply; cached: boolean } | { ok: false; failure: ChatFailure };

export type CachedCall = (
  request: ChatRequest,
  sample: number,
  signal: AbortSignal,
  gate?: Gate,
) => Promise<CallResult>;

/** "refresh" writes to the cache without reading it, and "bypass" does neither. */
export type CacheUse = "use" | "refresh" | "bypass";

const tries = 5;

/** By project and key. A second call waits for the first, and then finds its reply in the cache. */
const beingAsked = new Map<string, Promise<unknown>>();

/** The cache belongs to the project, and holds whole replies only, so no failure is ever replayed. */
export function cachedCall(projectId: string, endpoint: Endpoint, cache: CacheUse): CachedCall {
  const call = endpointCall(endpoint, { tries });
  const places = placesAt(endpoint);
  const lookUp = together((keys: string[]) =>
    db().cachedReply.findMany({ where: { projectId, key: { in: keys } } }),
  );
  const keep = together(
    (rows: { key: string; reply: ChatReply }[]) => db().$executeRaw`
      INSERT INTO "CachedReply" ("projectId", "key", "reply")
      SELECT ${projectId}::uuid, n.* FROM json_to_recordset(${JSON.stringify(rows)}::json) n ("key" text, "reply" jsonb)
      ORDER BY n."key" ON CONFLICT DO NOTHING`,
  );

  async function answer(
    key: string,
    request: ChatRequest,
    signal: AbortSignal,
    gate: Gate,
  ): Promise<CallResult> {
    const hit = cache === "use" && (await lookUp(key)).find((row) => row.key === key);
    if (hit) return { ok: true, reply: hit.reply as ChatReply, cached: true };
    const checked: Gate = {
      closed: gate.closed,
      pass: (send) => gate.pass(async () => withProbabilities(request, await send())),
    };
    const result = await places.run(
      endpoint.concurrency,
      () => call(request, signal, checked),
      gate.closed ?? signal,
    );
    if (!result.ok) return result;
    if (cache !== "bypass" && result.reply.status === "complete") await keep({ key, reply: result.reply });
    return { ...result, cached: false };
  }

  return async (request, sample, signal, gate = openGate) => {
    const { id, baseUrl, model, kind } = endpoint;
    // A base model is sent another prompt for the same request.
    const key = sha256(JSON.stringify([id, baseUrl, model, kind === "base", request, sample]));
    if (cache !== "use") return answer(key, request, signal, gate);
    const name = projectId + key;
    while (beingAsked.has(name)) await beingAsked.get(name);
    const answering = answer(key, request, signal, gate).finally(() => beingAsked.delete(name));
    beingAsked.set(
      name,
      answering.catch(() => undefined),
    );
    return answering;
  };
}
