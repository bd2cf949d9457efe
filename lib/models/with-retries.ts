import { setTimeout as sleep } from "node:timers/promises";
import type { ChatModel, ChatRequest, ChatResult } from "./chat-model";

export type RetryOptions = {
  /** Tries in all, the first included. */
  tries: number;
  signal?: AbortSignal;
  /** Runs before every try but the first, so that retries count towards a rate limit too. */
  beforeRetry?: () => Promise<void>;
  /** Hears of each wait before it starts, so that the caller can slow the whole endpoint down. */
  onBackOff?: (ms: number) => Promise<void>;
  baseDelayMs?: number;
};

/** A server that asks for an hour must not hold a worker for an hour. */
export const maxBackOffMs = 60_000;

/** The only layer that retries. It returns the last result, and throws the signal's reason on an abort. */
export async function callWithRetries(
  model: ChatModel,
  request: ChatRequest,
  { tries, signal, beforeRetry, onBackOff, baseDelayMs = 500 }: RetryOptions,
): Promise<ChatResult> {
  for (let tried = 1; ; tried++) {
    signal?.throwIfAborted();
    if (tried > 1) await beforeRetry?.();
    const result = await model(request, signal);
    if (result.ok || tried >= tries) return result;
    const { kind, retryAfterMs = 0 } = result.failure;
    if (kind !== "passing" && kind !== "unreachable") return result;
    const ms = backOff(baseDelayMs * 2 ** (tried - 1), retryAfterMs);
    await onBackOff?.(ms);
    await sleep(ms, undefined, { signal }).catch(() => signal?.throwIfAborted());
  }
}

/** Jitter keeps calls that failed together from coming back together. */
function backOff(stepMs: number, retryAfterMs: number): number {
  const step = Math.min(stepMs, maxBackOffMs) / 2;
  return Math.min(maxBackOffMs, Math.ceil(Math.max(retryAfterMs, step) + Math.random() * step));
}
