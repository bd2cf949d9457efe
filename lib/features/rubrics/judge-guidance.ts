import { type Guidance, noGuidance } from "@/lib/domain/draft";
import type { Db } from "@/lib/server/runtime";

/** Selects a draft's `Guidance`. */
export const guidanceColumns = {
  instructions: true,
  examples: { omit: { draftId: true, position: true }, orderBy: { position: "asc" } },
} as const;

/**
 * Adds what only the judge is told under each rubric version. Criteria are read without it, because
 * they also go to linguists, and examples carry other people's scores.
 */
export async function withGuidance<Criterion extends { rubricId: string }>(
  tx: Db,
  criteria: Criterion[],
): Promise<(Criterion & { guidance: Guidance })[]> {
  const rubrics = await tx.rubric.findMany({
    where: { id: { in: criteria.map(({ rubricId }) => rubricId) } },
    select: { id: true, draft: { select: guidanceColumns } },
  });
  const adopted = new Map(rubrics.map(({ id, draft }) => [id, draft]));
  return criteria.map((criterion) => ({
    ...criterion,
    guidance: adopted.get(criterion.rubricId) ?? noGuidance,
  }));
}
