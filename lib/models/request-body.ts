import { honours, type ServerKind, servers } from "@/lib/domain/servers";
import { type Message, message } from "@/lib/messages/message";
import type { ChatMessage, ChatRequest } from "./chat-model";
import type { RawResponse } from "./openai-client";
import { basePrompt, baseStop } from "./prompts/base-prompt";
import { errorText } from "./server-text";

/** What the adapter knows of an endpoint beside its address. A `base` model takes the completions route. */
export type Backend = { model: string; server: ServerKind; kind?: string };

export type RequestBody = {
  model: string;
  messages?: ChatMessage[];
  prompt?: string;
  stop?: string[];
  bad_words?: string[];
  use_beam_search?: true;
  n?: number;
  max_tokens?: number;
  max_completion_tokens?: number;
  temperature?: number;
  top_p?: number;
  seed?: number;
  enable_thinking?: false;
  logprobs?: true | number;
  top_logprobs?: number;
  response_format?: { type: "json_object" } | { type: "json_schema"; json_schema: object };
};

const optionalSettings = ["max_tokens", "temperature", "top_p", "seed"] as const;

/** A setting that a server has objected to, as reasoning models do. */
export type Objection =
  (typeof optionalSettings)[number] | "enable_thinking" | "logprobs" | "json_schema" | "json_object";

/** The strictest form of JSON that the server has not refused. With none, the reply is read as it comes. */
function responseFormat(schema: object, objections: ReadonlySet<Objection>): RequestBody["response_format"] {
  if (!objections.has("json_schema")) return { type: "json_schema", json_schema: { name: "reply", schema } };
  return objections.has("json_object") ? undefined : { type: "json_object" };
}

/** Why the request must not be sent. The server would take it, and ignore a setting without a word. */
export function unhonoured(backend: Backend, { decoding }: ChatRequest): Message | null {
  const asked = {
    beams: (decoding.beams ?? 1) > 1,
    bannedWords: decoding.bannedWords?.length,
    requiredWords: decoding.requiredWords?.length,
  };
  const setting = (["beams", "bannedWords", "requiredWords"] as const).find(
    (name) => asked[name] && !honours(backend, name),
  );
  if (setting) return message("models.unhonoured", { setting });
  if (asked.beams && asked.bannedWords) return message("models.unhonoured", { setting: "both" });
  return backend.kind === "base" && !servers[backend.server].completions
    ? message("models.noCompletions")
    : null;
}

/** `max_tokens` goes first because Ollama ignores `max_completion_tokens` without a word. */
export function requestBody(
  { model, server, kind }: Backend,
  { messages, decoding, probabilities, schema }: ChatRequest,
  objections: ReadonlySet<Objection>,
): RequestBody {
  const { beams = 1, bannedWords = [] } = decoding;
  const top = servers[server].topLogprobs;
  // OpenAI's completions route gives five at most.
  const listing =
    kind === "base"
      ? { logprobs: server === "openai" ? 5 : top }
      : { logprobs: true as const, top_logprobs: top };
  // The lists come first, since a report finds the settings after the last of them.
  return {
    model,
    ...(kind === "base" ? { prompt: basePrompt(messages), stop: [baseStop] } : { messages }),
    response_format: schema && kind !== "base" ? responseFormat(schema, objections) : undefined,
    bad_words: bannedWords.length > 0 ? bannedWords : undefined,
    ...(beams > 1 && { use_beam_search: true, n: beams }),
    [objections.has("max_tokens") ? "max_completion_tokens" : "max_tokens"]: decoding.maxTokens,
    temperature: objections.has("temperature") ? undefined : decoding.temperature,
    top_p: objections.has("top_p") ? undefined : decoding.topP,
    seed: objections.has("seed") ? undefined : decoding.seed,
    enable_thinking: objections.has("enable_thinking") ? false : undefined,
    ...(probabilities && !objections.has("logprobs") && listing),
  };
}

/**
 * The setting in `sent` that the server does not take at all. A value that is merely out of range
 * is no objection: dropping it would hide the user's mistake.
 */
export function objectionTo(sent: RequestBody, { status, text }: RawResponse): Objection | null {
  // Probabilities are an extra, so any complaint about them will do, and some servers make it a 403.
  if (sent.logprobs && [400, 403, 422].includes(status) && /logprobs/i.test(errorText(text)))
    return "logprobs";
  if (status !== 400 && status !== 422) return null;
  const said = errorText(text);
  if (sent.response_format && /response.format|json.(schema|object|mode)|\bschema\b|grammar/i.test(said))
    return sent.response_format.type;
  if (sent.enable_thinking === undefined && /enable_thinking.{0,40}false/i.test(said))
    return "enable_thinking";
  const unsupported =
    /unsupported|n[o']t support|unrecogni[sz]ed|unknown (param|name|field)|not permitted|deprecated/i;
  if (!unsupported.test(said)) return null;
  return (
    optionalSettings.find((name) => sent[name] !== undefined && new RegExp(`\\b${name}\\b`).test(said)) ??
    null
  );
}
