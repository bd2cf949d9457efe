import type { Transcript } from "@/lib/domain/conversation";
import { db } from "@/lib/server/runtime";
import { transcriptOf, withTurns } from "./transcript";

/** By id, each with the judge's reasoning on this criterion. */
export async function judgedConversations(
  ids: string[],
  name: string,
): Promise<Map<string, { conversation: Transcript; reasoning: string | null }>> {
  const conversations = await db().conversation.findMany({
    where: { id: { in: ids } },
    include: {
      ...withTurns,
      verdicts: { where: { rubric: { criterion: { name } } }, select: { text: true } },
    },
  });
  return new Map(
    conversations.map((row) => [
      row.id,
      { conversation: transcriptOf(row), reasoning: row.verdicts[0]?.text ?? null },
    ]),
  );
}
