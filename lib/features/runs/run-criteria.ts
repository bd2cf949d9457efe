import type { Guidance } from "@/lib/domain/draft";
import { rubricContent } from "@/lib/domain/rubric";
import type { Db } from "@/lib/server/runtime";
import type { CriterionView } from "../rubrics/current-criteria";

export type RunCriterion = Omit<CriterionView, "active">;

/** As the judge gets it. Never send one to a linguist or an annotator. */
export type GuidedCriterion = RunCriterion & { guidance: Guidance };

/** The criteria as they stood when the run began. The judge and the linguists both get these. */
export async function runCriteria(tx: Db, runId: string): Promise<RunCriterion[]> {
  const rows = await tx.$queryRaw<(Omit<RunCriterion, "rubric"> & { question: string; levels: unknown })[]>`
    SELECT c."name", rr."phenomena", r."id" AS "rubricId", r."version", r."question", r."levels"
    FROM "RunRubric" rr JOIN "Rubric" r ON r."id" = rr."rubricId" JOIN "Criterion" c ON c."id" = r."criterionId"
    WHERE rr."runId" = ${runId}::uuid ORDER BY c."position"`;
  return rows.map(({ question, levels, ...row }) => ({
    ...row,
    rubric: rubricContent.parse({ question, levels }),
  }));
}
