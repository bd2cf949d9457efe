import { APIConnectionTimeoutError } from "openai";
import { message } from "@/lib/messages/message";
import type { ChatFailure } from "./chat-model";
import { textAt } from "./loose-json";
import { maxResponseBytes, ResponseTooLarge } from "./plain-fetch";
import type { Target } from "./response-failure";
import { quotable } from "./server-text";

/** Explains a call that threw before a whole response had come. */
export function connectionFailure(error: unknown, { baseUrl: url, apiKey }: Target): ChatFailure {
  const root = rootCause(error);
  if (root instanceof ResponseTooLarge) {
    return {
      kind: "rejected",
      problem: message("models.tooLarge", { url, megabytes: maxResponseBytes / 1e6 }),
    };
  }
  // The adapter keeps its own deadline for the answer, so the SDK's error means that connecting timed out.
  const code = error instanceof APIConnectionTimeoutError ? "ETIMEDOUT" : textAt(root, "code");
  const cause = quotable(code ?? textAt(root, "message") ?? String(root), apiKey);
  if (/^(ECONNRESET|EPIPE)$/.test(cause)) {
    return { kind: "passing", problem: message("models.dropped", { url }) };
  }
  if (/CERT|SSL|TLS|EPROTO|UNABLE_TO_VERIFY/.test(cause)) {
    return { kind: "fatal", problem: message("models.insecure", { url, cause }) };
  }
  return { kind: "unreachable", problem: message("models.unreachable", { url, cause }) };
}

function rootCause(error: unknown): unknown {
  return error instanceof Error && error.cause ? rootCause(error.cause) : error;
}
