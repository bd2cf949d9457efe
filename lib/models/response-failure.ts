import { type MessageKey, message } from "@/lib/messages/message";
import type { ChatFailure, FailureKind } from "./chat-model";
import { parseJson, textAt, valueAt } from "./loose-json";
import type { RawResponse } from "./openai-client";
import { errorText, quotable } from "./server-text";

export type Target = { baseUrl: string; model: string; apiKey: string | null };

type Verdict = [FailureKind, MessageKey];

/** DashScope, Azure and OpenRouter refuse one item with an error status, where others use a finish reason. */
export function isContentRefusal({ status, text }: RawResponse): boolean {
  if (status === 403) return /requires moderation|input was flagged/i.test(text);
  return (
    status === 400 &&
    /data_?inspection_?failed|"content_filter"|content_policy_violation|content exists risk/i.test(text)
  );
}

/** Null when the response is a chat completion, however empty. */
export function responseFailure(response: RawResponse, body: unknown, target: Target): ChatFailure | null {
  const succeeded = response.status >= 200 && response.status < 300;
  const status = succeeded ? statusInBody(body) : response.status;
  const verdict =
    status === null ? bodyVerdict(response.text, body) : statusVerdict(status, response, target);
  if (!verdict) return null;
  const [kind, key] = verdict;
  const said = quotable(errorText(response.text), target.apiKey) || "none";
  const problem = message(key, {
    url: target.baseUrl,
    model: target.model,
    status: status ?? response.status,
    said,
  });
  const retryAfterMs = kind === "passing" ? retryAfter(response.headers) : null;
  return retryAfterMs === null ? { kind, problem } : { kind, problem, retryAfterMs };
}

/** Gateways send 200 as soon as they accept a call, and report a later failure in the body. */
function statusInBody(body: unknown): number | null {
  const error = valueAt(body, "error") || valueAt(body, "choices", 0, "error");
  const finishReason = textAt(body, "choices", 0, "finish_reason") ?? "";
  if (!error && !/^(error|abort|insufficient_system_resource)$/.test(finishReason)) return null;
  // LM Studio's answer to an address without /v1.
  if (typeof error === "string" && /unexpected endpoint/i.test(error)) return 404;
  const code = Number(valueAt(error, "code"));
  return code >= 400 && code < 600 ? code : 500;
}

function bodyVerdict(text: string, body: unknown): Verdict | null {
  if (typeof body === "object" && body !== null && !Array.isArray(body)) return null;
  const brokenOff = body === undefined && /^\s*(\{|$)/.test(text);
  return brokenOff ? ["passing", "models.dropped"] : ["fatal", "models.notAnApi"];
}

function statusVerdict(status: number, { text, headers }: RawResponse, target: Target): Verdict {
  const said = errorText(text);
  const keyProblem = target.apiKey ? "models.keyWrong" : "models.keyMissing";
  if (status < 400) return ["fatal", "models.redirected"];
  if (status === 401) return ["fatal", keyProblem];
  if (isOutOfCredit(status, text, target)) return ["fatal", "models.outOfCredit"];
  if (status === 403) return ["fatal", "models.forbidden"];
  if (status === 404) return ["fatal", "models.notFound"];
  if (status === 405 || status === 501) return ["fatal", "models.notAnApi"];
  if (status === 400) {
    // Some services give 400 for faults that would fail every item alike.
    if (/api key not valid|(invalid|incorrect) api.key/i.test(said)) return ["fatal", keyProblem];
    if (isUnknownModel(said)) return ["fatal", "models.notFound"];
    if (/plain http request|http request to an https/i.test(said)) return ["fatal", "models.notAnApi"];
  }
  const usuallyPasses = status === 408 || status === 409 || status === 429 || status >= 500;
  const advice = headers.get("x-should-retry");
  const kind = advice === "true" || (usuallyPasses && advice !== "false") ? "passing" : "rejected";
  if (status === 429) return [kind, "models.rateLimited"];
  return [kind, usuallyPasses || kind === "passing" ? "models.serverError" : "models.rejected"];
}

function isUnknownModel(said: string): boolean {
  return /\bmodel\b.{0,120}\bnot (exist|found)|not a valid model|(invalid|unknown) model\b/i.test(said);
}

function isOutOfCredit(status: number, text: string, { baseUrl }: Target): boolean {
  if (status === 402) return true;
  const code = textAt(parseJson(text), "error", "code") ?? "";
  if (code === "Arrearage" || /credit balance is too low|free allocated quota/i.test(text)) return true;
  // DashScope uses OpenAI's out-of-money code for a limit on tokens a minute.
  const isDashScope = /aliyun|alibabacloud|allocated quota exceeded/i.test(`${baseUrl} ${text}`);
  return text.includes("insufficient_quota") && !isDashScope;
}

function retryAfter(headers: Headers): number | null {
  const header = headers.get("retry-after") ?? "";
  const waits = [
    Number.parseFloat(headers.get("retry-after-ms") ?? ""),
    Number.parseFloat(header) * 1000,
    Date.parse(header) - Date.now(),
  ];
  const wait = waits.find(Number.isFinite);
  return wait === undefined ? null : Math.max(0, Math.ceil(wait));
}
