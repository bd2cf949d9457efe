import { setTimeout as sleep } from "node:timers/promises";
import { message } from "@/lib/messages/message";
import type { ChatModel, ChatRequest, ChatResult } from "@/lib/models/chat-model";
import { openaiModel } from "@/lib/models/openai-model";
import { simulatedModel } from "@/lib/models/simulated-model";
import { callWithRetries } from "@/lib/models/with-retries";
import { decrypt } from "@/lib/server/encryption";
import type { Endpoint } from "@/lib/server/generated/client";
import { db } from "@/lib/server/runtime";

export type EndpointCall = (request: ChatRequest, signal?: AbortSignal) => Promise<ChatResult>;

function modelAt({ name, baseUrl, model, encryptedKey, simulated }: Endpoint, timeoutMs?: number): ChatModel {
  if (simulated) return simulatedModel(model);
  const apiKey = encryptedKey === null ? null : decrypt(encryptedKey);
  if (encryptedKey !== null && apiKey === null) {
    return async () => ({
      ok: false,
      failure: { kind: "fatal", problem: message("errors.keyUnreadable", { name }) },
    });
  }
  return openaiModel({ baseUrl, model, apiKey, timeoutMs });
}

/** Books the endpoint's next free moment in the database, so that its rate holds across processes. */
async function waitForTurn(endpointId: string, signal?: AbortSignal): Promise<void> {
  const [turn] = await db().$queryRaw<{ waitMs: number }[]>`
    WITH booked AS (
      UPDATE "Endpoint"
      SET "nextCallAt" = greatest("nextCallAt", clock_timestamp()) + interval '1 minute' / "requestsPerMinute"
      WHERE "id" = ${endpointId}::uuid AND "requestsPerMinute" IS NOT NULL
      RETURNING "nextCallAt" - interval '1 minute' / "requestsPerMinute" AS "at"
    )
    SELECT (1000 * extract(epoch FROM coalesce((SELECT "at" FROM booked), "nextCallAt") - clock_timestamp()))::float8 AS "waitMs"
    FROM "Endpoint" WHERE "id" = ${endpointId}::uuid`;
  if (turn && turn.waitMs > 0) await sleep(turn.waitMs, undefined, { signal });
}

/** When one call has to back off, all calls to the endpoint do. */
async function holdBack(endpointId: string, ms: number): Promise<void> {
  await db().$executeRaw`
    UPDATE "Endpoint" SET "nextCallAt" = greatest("nextCallAt", now() + make_interval(secs => ${ms / 1000}))
    WHERE "id" = ${endpointId}::uuid`;
}

/** Calls within the endpoint's rate limit, retrying what may pass. Never use it inside a transaction. */
export function endpointCall(
  endpoint: Endpoint,
  options: { tries: number; timeoutMs?: number },
): EndpointCall {
  const model = modelAt(endpoint, options.timeoutMs);
  return (request, signal) =>
    callWithRetries(model, request, {
      tries: options.tries,
      signal,
      beforeTry: () => waitForTurn(endpoint.id, signal),
      onBackOff: (ms) => holdBack(endpoint.id, ms),
    });
}
