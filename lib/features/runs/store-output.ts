import type { Output, PairRevision } from "@/lib/server/generated/client";
import type { Db } from "@/lib/server/runtime";
import { type CallColumns, criteriaToJudge } from "./call-plans";
import type { RunCriterion } from "./run-criteria";

/** Fills a row that is still pending, and lines up its verdicts. */
export async function storeOutput(
  tx: Db,
  { id, runId, half, revision }: Output & { revision: PairRevision },
  data: CallColumns,
  criteria: RunCriterion[],
): Promise<void> {
  const { count } = await tx.output.updateMany({ where: { id, status: "pending" }, data });
  const toJudge = count > 0 ? criteriaToJudge(criteria, { half, status: data.status, revision }) : [];
  if (toJudge.length === 0) return;
  await tx.judgeCall.createMany({ data: toJudge.map(({ rubricId }) => ({ runId, outputId: id, rubricId })) });
}
