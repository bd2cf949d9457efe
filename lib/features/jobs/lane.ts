import { setTimeout as sleep } from "node:timers/promises";
import type { ChatRequest, ChatResult } from "@/lib/models/chat-model";
import type { Endpoint } from "@/lib/server/generated/client";
import type { CachedCall, CallResult } from "../runs/cached-call";
import type { JobProblem } from "./hold-job";
import { budgetSpent } from "./within-budget";

/** `store` changes only a row that is still pending, so a repeat is harmless. */
export type PendingCall = {
  /** Names the call for as long as it is pending. */
  id: string;
  request: ChatRequest;
  sample: number;
  failedBefore: boolean;
  store: (result: CallResult) => Promise<void>;
};

/** Lists up to `take` calls. It may leave out those that are `underWay`, and need not. */
export type Pending = (take: number, underWay: string[]) => Promise<PendingCall[]>;

/** What a job's lanes share. */
export type Shift = {
  /** Drops the calls in flight. */
  signal: AbortSignal;
  /** Calls in flight end and are stored, and no other is sent. */
  closed: AbortSignal;
  pause: (problem: JobProblem) => void;
  fail: (error: unknown) => void;
  stored: () => void;
};

/** Makes its calls until it has none left, or the shift ends. */
export type Lane = (shift: Shift) => Promise<void>;

/** This many failures in a row mean that the endpoint is at fault, not the items. */
const failuresBeforePause = 5;
const lookAgainMs = 100;

/** A call that was given up while it waited to be sent. */
const isUnsent = (error: unknown, { closed }: Shift): boolean =>
  closed.aborted && error instanceof Error && error.name === "AbortError";

export function laneTo(endpoint: Endpoint, call: CachedCall, pending: Pending): Lane {
  // While some are in flight, as many again wait at the endpoint or are being stored, so that no place stands empty.
  const width = 2 * endpoint.concurrency;
  let failuresInARow = 0;

  /** A call that pauses the job stays pending. */
  function pauses(result: ChatResult, failedBefore: boolean, shift: Shift): boolean {
    // A retry lines up the items that failed. That they fail again says nothing about the endpoint.
    failuresInARow = result.ok ? 0 : failuresInARow + Number(!failedBefore);
    if (result.ok) return false;
    const { kind, problem } = result.failure;
    if (kind !== "fatal" && kind !== "unreachable" && failuresInARow < failuresBeforePause) return false;
    shift.pause({ endpoint: problem.key === budgetSpent.key ? "" : endpoint.name, message: problem });
    return true;
  }

  async function make({ request, sample, failedBefore, store }: PendingCall, shift: Shift): Promise<void> {
    const seen = { failure: false, paused: false };
    const result = await call(request, sample, shift.signal, {
      closed: shift.closed,
      async pass(send) {
        shift.closed.throwIfAborted();
        const answer = await send();
        Object.assign(seen, { failure: !answer.ok, paused: pauses(answer, failedBefore, shift) });
        return answer;
      },
    });
    if (seen.paused || (!result.ok && !seen.failure && pauses(result, failedBefore, shift))) return;
    await store(result);
    shift.stored();
  }

  return async (shift) => {
    const underWay = new Map<string, Promise<void>>();
    let [queue, ended, listedAt]: [PendingCall[], number, number] = [[], 0, -1];
    let wake = (): void => undefined;
    const anEnd = (): Promise<void> =>
      new Promise((resolve) => {
        wake = resolve;
      });

    function start(next: PendingCall): void {
      const work = make(next, shift).catch((error) =>
        isUnsent(error, shift) ? undefined : shift.fail(error),
      );
      underWay.set(
        next.id,
        work.finally(() => {
          underWay.delete(next.id);
          ended++;
          wake();
        }),
      );
    }

    try {
      while (!shift.closed.aborted) {
        const next = underWay.size < width ? queue.shift() : undefined;
        if (next) start(next);
        else if (underWay.size >= width) await anEnd();
        else {
          // Taken before the query, which may still list a call that ends meanwhile.
          const busy = new Set(underWay.keys());
          listedAt = ended;
          // Few at a time, since no answer is read while a list is being made.
          const listed = await pending(Math.max(32, width / 4) + busy.size, [...busy]);
          queue = listed.filter(({ id }) => !busy.has(id));
          if (queue.length > 0 || ended > listedAt) continue;
          if (underWay.size === 0) return;
          await Promise.race([anEnd(), sleep(lookAgainMs)]);
        }
      }
    } finally {
      // Calls in flight are paid for, so they are waited for and stored whatever has happened.
      await Promise.all(underWay.values());
    }
  };
}
