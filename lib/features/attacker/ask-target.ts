import type { ChatRequest } from "@/lib/models/chat-model";
import type { PairRevision } from "@/lib/server/generated/client";
import type { Db } from "@/lib/server/runtime";
import { liveQuestion } from "../rounds/live-question";
import type { CallResult } from "../runs/cached-call";
import { callColumns } from "../runs/call-plans";

/** The question is put and read exactly as a crowd writer's is, or the two rates would measure different things. */
export function askTarget(
  draftId: string,
  pair: PairRevision,
): { request: ChatRequest; store: (tx: Db, result: CallResult) => Promise<void> } {
  const { prompt_for_understanding, options, answer } = pair;
  const { request, columns } = liveQuestion("question", pair, {
    text: prompt_for_understanding ?? "",
    options,
    answer,
  });
  return {
    // Only a live writer is shown the model's confidence.
    request: { messages: request.messages, decoding: request.decoding },
    async store(tx, result) {
      const data = { ...callColumns(result), choice: columns(result).modelChoice };
      await tx.attackAnswer.updateMany({ where: { draftId, status: "pending" }, data });
    },
  };
}
