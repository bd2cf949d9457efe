import { readScore } from "@/lib/models/prompts/judge";
import type { ConversationVerdict } from "@/lib/server/generated/client";
import type { Db } from "@/lib/server/runtime";
import type { CallResult } from "../runs/cached-call";
import { callColumns } from "../runs/call-plans";
import type { RunCriterion } from "../runs/run-criteria";

/** An unreadable verdict is a rating with no score. A failed call is no rating, and can be made again. */
export async function storeVerdict(
  tx: Db,
  { id, conversationId }: Pick<ConversationVerdict, "id" | "conversationId">,
  judgeId: string,
  { name, rubricId, version }: RunCriterion,
  result: CallResult,
): Promise<void> {
  const { count } = await tx.conversationVerdict.updateMany({
    where: { id, status: "pending" },
    data: callColumns(result),
  });
  if (count === 0 || !result.ok) return;
  await tx.rating.createMany({
    data: {
      criterion: name,
      rubricId,
      rubricVersion: String(version),
      rater: judgeId,
      raterKind: "judge",
      score: readScore(result.reply),
      conversationId,
      verdictId: id,
    },
  });
}
