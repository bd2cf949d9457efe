import { rubricContent } from "@/lib/domain/rubric";
import type { ConversationRun } from "@/lib/server/generated/client";
import type { Db } from "@/lib/server/runtime";
import type { RunCriterion } from "../runs/run-criteria";

/** The criteria as they stood when the run began. The judge and the linguists both get these. */
export async function criteriaOfRun(
  tx: Db,
  { rubricIds }: Pick<ConversationRun, "rubricIds">,
): Promise<RunCriterion[]> {
  const rubrics = await tx.rubric.findMany({
    where: { id: { in: rubricIds } },
    include: { criterion: { select: { name: true } } },
    orderBy: { criterion: { position: "asc" } },
  });
  return rubrics.map((row) => ({
    name: row.criterion.name,
    phenomena: [],
    rubricId: row.id,
    version: row.version,
    rubric: rubricContent.parse(row),
  }));
}
