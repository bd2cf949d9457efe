import { message } from "@/lib/messages/message";
import type { ChatModel, ChatRequest, ChatResult } from "@/lib/models/chat-model";
import { modelFor } from "@/lib/models/model-for";
import { simulatedModel } from "@/lib/models/simulated-model";
import { callWithRetries } from "@/lib/models/with-retries";
import { decrypt } from "@/lib/server/encryption";
import type { Endpoint } from "@/lib/server/generated/client";
import { holdBack, waitForTurn } from "./wait-for-turn";

/** `pass` stands around the sending itself, after every wait, so that it can still hold a call back. `closed` ends those waits. */
export type Gate = { pass: (send: () => Promise<ChatResult>) => Promise<ChatResult>; closed?: AbortSignal };
export const openGate: Gate = { pass: (send) => send() };

export type EndpointCall = (request: ChatRequest, signal?: AbortSignal, gate?: Gate) => Promise<ChatResult>;

function modelAt(
  { name, baseUrl, model, server, kind, encryptedKey, simulated }: Endpoint,
  timeoutMs?: number,
): ChatModel {
  if (simulated) return simulatedModel(model);
  const apiKey = encryptedKey === null ? null : decrypt(encryptedKey);
  if (encryptedKey !== null && apiKey === null) {
    return async () => ({
      ok: false,
      failure: { kind: "fatal", problem: message("errors.keyUnreadable", { name }) },
    });
  }
  return modelFor({ baseUrl, model, server, kind, apiKey, timeoutMs });
}

/** A token is three bytes or more in English and in Chinese, and the reply may use all that it is allowed. */
function tokensAtMost({ messages, decoding }: ChatRequest): number {
  return (
    Math.ceil(messages.reduce((sum, { content }) => sum + Buffer.byteLength(content), 0) / 3) +
    decoding.maxTokens
  );
}

/**
 * Calls within the endpoint's rate limit, retrying what may pass. A `live` call has a person waiting,
 * and goes ahead of the rest. Never use it inside a transaction.
 */
export function endpointCall(
  endpoint: Endpoint,
  options: { tries: number; timeoutMs?: number; live?: boolean },
): EndpointCall {
  const model = modelAt(endpoint, options.timeoutMs);
  return async (request, signal, gate = openGate) => {
    const wait = (until?: AbortSignal): Promise<void> =>
      waitForTurn(endpoint, options.live ? "live" : "batch", tokensAtMost(request), until);
    await wait(gate.closed ?? signal);
    return gate.pass(() =>
      callWithRetries(model, request, {
        tries: options.tries,
        signal,
        // A call that has been sent sees its tries out, or one that always times out would never be marked failed.
        beforeRetry: () => wait(signal),
        onBackOff: (ms) => holdBack(endpoint.id, ms),
      }),
    );
  };
}
