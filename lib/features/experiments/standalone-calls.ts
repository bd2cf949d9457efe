import pLimit from "p-limit";
import { costOf } from "@/lib/domain/cost";
import type { FileModel } from "@/lib/domain/experiments/config-file";
import { type Message, message } from "@/lib/messages/message";
import type { ChatReply, ChatRequest } from "@/lib/models/chat-model";
import { tokensToPay } from "@/lib/models/count-tokens";
import { modelFor } from "@/lib/models/model-for";
import { callWithRetries } from "@/lib/models/with-retries";
import { AppError } from "@/lib/server/errors";

export type KeyedModel = FileModel & { apiKey: string | null };

/** Null is a call that failed, whose item is then missing. What would fail every call is thrown. */
export type Ask = (request: ChatRequest) => Promise<ChatReply | null>;

/** `spent` is null once a model with no price has been called. */
export type Meter = { calls: number; failed: number; spent: number | null; lastProblem: Message | null };

const tries = 5;
/** As in a stored run, but only before the first answer: nothing is kept, so stopping later would lose the rest. */
const failuresBeforeStop = 5;

/** Calls with no database behind them: within the model's concurrency, with retries, against one budget. */
export function askerOf(model: KeyedModel, meter: Meter, budget: number | null, signal: AbortSignal): Ask {
  const chat = modelFor(model);
  const limit = pLimit(model.concurrency);
  let [answered, failures] = [false, 0];
  return (request) =>
    limit(async () => {
      if (budget !== null && (meter.spent ?? 0) >= budget)
        throw new AppError("conflict", message("experiments.errors.budgetStopped", { budget }));
      const result = await callWithRetries(chat, request, { tries, signal });
      meter.calls++;
      if (result.ok) {
        answered = true;
        const cost = costOf(model, ...tokensToPay(request, result.reply));
        meter.spent = cost === null || meter.spent === null ? null : meter.spent + cost;
        return result.reply;
      }
      const { kind, problem } = result.failure;
      if (kind === "fatal" || kind === "unreachable" || (!answered && ++failures >= failuresBeforeStop))
        throw new AppError("unavailable", problem);
      meter.failed++;
      meter.lastProblem = problem;
      return null;
    });
}
