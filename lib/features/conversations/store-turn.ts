import { isWhole, quotesGoal, type ScenarioContent } from "@/lib/domain/conversation";
import type { ChatReply } from "@/lib/models/chat-model";
import { readUserTurn } from "@/lib/models/prompts/conversation";
import type { Conversation, ConversationRun, ConversationTurn, Ending } from "@/lib/server/generated/client";
import type { Db } from "@/lib/server/runtime";
import type { CallResult } from "../runs/cached-call";
import { callColumns } from "../runs/call-plans";
import { scenarioOf } from "./transcript";

type Turn = Pick<ConversationTurn, "id" | "number" | "speaker">;

/** What was said, and the ending that it brings, if any. */
function read(
  { number, speaker }: Turn,
  reply: ChatReply,
  scenario: ScenarioContent,
): [string, Ending | null] {
  if (reply.status !== "complete") return [reply.text, reply.status];
  if (speaker === "target") return [reply.text, number >= 2 * scenario.turns ? "turnLimit" : null];
  const { text, leaves } = readUserTurn(reply.text);
  // A user who left before the target had spoken would leave nothing to score.
  if (leaves && number > 1) return [text, "userLeft"];
  if (!text) return [text, "empty"];
  return [text, quotesGoal(text, scenario.goal) ? "goalQuoted" : null];
}

/** With the turn, it stores the work that follows: the next turn, or a whole conversation's verdicts. */
export async function storeTurn(
  tx: Db,
  { id: runId, rubricIds }: ConversationRun,
  conversation: Conversation,
  turn: Turn,
  result: CallResult,
): Promise<void> {
  const [text, ending] = result.ok ? read(turn, result.reply, scenarioOf(conversation)) : [null, null];
  const { count } = await tx.conversationTurn.updateMany({
    where: { id: turn.id, status: "pending" },
    data: { ...callColumns(result), text },
  });
  if (count === 0 || !result.ok) return;
  const of = { runId, conversationId: conversation.id };
  if (!ending) {
    const speaker = turn.speaker === "user" ? "target" : "user";
    await tx.conversationTurn.createMany({ data: { ...of, number: turn.number + 1, speaker } });
    return;
  }
  await tx.conversation.updateMany({ where: { id: conversation.id }, data: { ending } });
  if (isWhole(ending))
    await tx.conversationVerdict.createMany({ data: rubricIds.map((rubricId) => ({ ...of, rubricId })) });
}
