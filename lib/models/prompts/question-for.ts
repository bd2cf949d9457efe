import type { RunSettings } from "@/lib/domain/run-settings";
import { message } from "@/lib/messages/message";
import type { ChatReply, ChatRequest, ChatResult } from "../chat-model";
import { listsTokens } from "../reply-tokens";
import { likeliestChoice, readChoice, rotationOf, understandingRequest } from "./understanding";

type Asked = Parameters<typeof understandingRequest>[0] & Parameters<typeof rotationOf>[1];
type Question = { request: ChatRequest; rotation: number; choiceIn: (reply: ChatReply) => number | null };

/** A pair's question with its options rotated, and the reader for its answer. A control shows another `context`. */
export function questionFor(
  pair: Asked,
  seed: number,
  answersBy: RunSettings["answersBy"],
  context = pair.context,
): Question {
  const rotation = rotationOf(seed, pair);
  const request = understandingRequest({ ...pair, context }, rotation);
  const read = answersBy === "letter" ? readChoice : likeliestChoice;
  return {
    request: answersBy === "letter" ? request : { ...request, probabilities: true },
    rotation,
    choiceIn: (reply) => read(reply, pair.options, rotation),
  };
}

/** Fails a reply that lacks the probabilities asked for. Reading its letter instead would mix two methods in one figure. */
export function withProbabilities({ probabilities }: ChatRequest, result: ChatResult): ChatResult {
  const unlisted =
    probabilities && result.ok && result.reply.status === "complete" && !listsTokens(result.reply);
  return unlisted
    ? { ok: false, failure: { kind: "fatal", problem: message("runs.errors.noProbabilities") } }
    : result;
}
