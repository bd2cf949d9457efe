import type { Message } from "@/lib/messages/message";

export type ChatMessage = { role: "system" | "user" | "assistant"; content: string };

/** The last three may be given only to an endpoint that `honours` them. Any other refuses the call. */
export type Decoding = {
  maxTokens: number;
  temperature: number;
  topP?: number;
  seed?: number;
  beams?: number;
  bannedWords?: string[];
  requiredWords?: string[];
};

/** The last three are wishes, which a backend need not grant, so the prompt must ask for the same form in words. */
export type ChatRequest = {
  messages: ChatMessage[];
  decoding: Decoding;
  /** Asks for the tokens' probabilities. */
  probabilities?: true;
  /** A JSON Schema for the whole reply. */
  schema?: object;
  /** The reply is up to three sentences, then a line with this label and one of these choices. */
  verdict?: { label: string; choices: string[] };
};

/** Only a `complete` reply is ever scored or cached. */
export type ReplyStatus = "complete" | "cutOff" | "empty" | "refused";

export type ChatReply = {
  status: ReplyStatus;
  /** What the model said, without its private thinking. */
  text: string;
  thinking: string | null;
  finishReason: string | null;
  inputTokens: number | null;
  outputTokens: number | null;
  milliseconds: number;
  /** The request body as it was really sent, as JSON text. It holds no key. */
  sent: string;
  /** The response body as it came, as JSON text. */
  received: string;
};

export type FailureKind =
  /** No server answered. */
  | "unreachable"
  /** A rate limit, time-out, dropped connection or server error: worth another try. */
  | "passing"
  /** A wrong key, URL or model, or no money left: every other call would fail alike. */
  | "fatal"
  /** The server rejected this one request. */
  | "rejected";

export type ChatFailure = { kind: FailureKind; problem: Message; retryAfterMs?: number };

export type ChatResult = { ok: true; reply: ChatReply } | { ok: false; failure: ChatFailure };

/** One try at one call. It throws only when `signal` aborts; retrying is the caller's. */
export type ChatModel = (request: ChatRequest, signal?: AbortSignal) => Promise<ChatResult>;
