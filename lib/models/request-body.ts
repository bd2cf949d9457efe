import type { ChatMessage, ChatRequest } from "./chat-model";
import type { RawResponse } from "./openai-client";
import { errorText } from "./server-text";

export type RequestBody = {
  model: string;
  messages: ChatMessage[];
  max_tokens?: number;
  max_completion_tokens?: number;
  temperature?: number;
  top_p?: number;
  seed?: number;
  enable_thinking?: false;
  logprobs?: true;
  top_logprobs?: number;
};

const optionalSettings = ["max_tokens", "temperature", "top_p", "seed"] as const;

/** A setting that a server has objected to, as reasoning models do. */
export type Objection = (typeof optionalSettings)[number] | "enable_thinking" | "logprobs";

/** The most that DashScope allows. */
const topTokens = 5;

/** `max_tokens` goes first because Ollama ignores `max_completion_tokens` without a word. */
export function requestBody(
  model: string,
  { messages, decoding, probabilities }: ChatRequest,
  objections: ReadonlySet<Objection>,
): RequestBody {
  return {
    model,
    messages,
    [objections.has("max_tokens") ? "max_completion_tokens" : "max_tokens"]: decoding.maxTokens,
    temperature: objections.has("temperature") ? undefined : decoding.temperature,
    top_p: objections.has("top_p") ? undefined : decoding.topP,
    seed: objections.has("seed") ? undefined : decoding.seed,
    enable_thinking: objections.has("enable_thinking") ? false : undefined,
    ...(probabilities && !objections.has("logprobs") && { logprobs: true, top_logprobs: topTokens }),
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
