import { storable } from "@/lib/domain/text";
import { message } from "@/lib/messages/message";
import type { ChatModel, ChatRequest, ChatResult } from "./chat-model";
import { connectionFailure } from "./connection-failure";
import { parseJson } from "./loose-json";
import { openaiClient, type RawResponse, rawResponse } from "./openai-client";
import { readCompletion } from "./read-completion";
import {
  type Backend,
  type Objection,
  objectionTo,
  type RequestBody,
  requestBody,
  unhonoured,
} from "./request-body";
import { isContentRefusal, responseFailure, type Target } from "./response-failure";
import { withoutKey } from "./server-text";

export type OpenaiModelOptions = Target & Partial<Backend> & { timeoutMs?: number };

/** Shorter keys are placeholders such as "EMPTY" or "ollama", which a model may well say. */
const minSecretLength = 12;

/**
 * A model behind any OpenAI-compatible server. It remembers the settings that the server objects
 * to, so keep one for many calls.
 */
export function openaiModel({
  timeoutMs = 120_000,
  server = "other",
  kind,
  ...target
}: OpenaiModelOptions): ChatModel {
  const client = openaiClient(target.baseUrl, target.apiKey);
  const backend = { model: target.model, server, kind };
  const objections = new Set<Objection>();

  async function call(request: ChatRequest, signal: AbortSignal): Promise<ChatResult> {
    const body = requestBody(backend, request, objections);
    const started = performance.now();
    const route = kind === "base" ? "/completions" : "/chat/completions";
    const response = await rawResponse(client.post(route, { body, signal }));
    // The SDK swallows an abort that comes while it reads an error's body.
    signal.throwIfAborted();
    const objection = objectionTo(body, response);
    if (!objection) return resultOf(response, body, Math.round(performance.now() - started), target);
    objections.add(objection);
    return call(request, signal);
  }

  return async (request, signal) => {
    signal?.throwIfAborted();
    const refusal = unhonoured(backend, request);
    if (refusal) return { ok: false, failure: { kind: "fatal", problem: refusal } };
    // The SDK's time-out ends when the headers come, and it never takes its listener off a signal.
    const controller = new AbortController();
    const abort = (): void => controller.abort();
    const deadline = setTimeout(abort, timeoutMs);
    signal?.addEventListener("abort", abort);
    try {
      return await call(request, controller.signal);
    } catch (error) {
      signal?.throwIfAborted();
      if (!controller.signal.aborted) return { ok: false, failure: connectionFailure(error, target) };
      const problem = message("models.timedOut", { url: target.baseUrl, seconds: timeoutMs / 1000 });
      return { ok: false, failure: { kind: "passing", problem } };
    } finally {
      clearTimeout(deadline);
      signal?.removeEventListener("abort", abort);
    }
  };
}

function resultOf(
  response: RawResponse,
  sent: RequestBody,
  milliseconds: number,
  target: Target,
): ChatResult {
  const secret = target.apiKey && target.apiKey.length >= minSecretLength ? target.apiKey : null;
  const received = withoutKey(response.text, secret);
  const body = parseJson(received);
  const refused = isContentRefusal(response);
  const failure = refused ? null : responseFailure(response, body, target);
  if (failure) return { ok: false, failure };
  return {
    ok: true,
    reply: {
      ...readCompletion(refused ? { choices: [{ finish_reason: "content_filter" }] } : body),
      milliseconds,
      sent: JSON.stringify(sent),
      received: body === undefined ? JSON.stringify(received) : storable(received),
    },
  };
}
