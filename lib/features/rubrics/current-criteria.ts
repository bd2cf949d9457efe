import { type RubricContent, rubricContent } from "@/lib/domain/rubric";
import type { Db } from "@/lib/server/runtime";

export type CriterionView = {
  name: string;
  phenomena: string[];
  active: boolean;
  rubricId: string;
  version: number;
  rubric: RubricContent;
  /** Set where it scores whole conversations, and no reply to a pair. */
  ofConversations?: true;
};

/** Each criterion with its newest rubric. */
export async function currentCriteria(
  tx: Db,
  projectId: string,
  of: "replies" | "conversations" | "both" = "replies",
): Promise<CriterionView[]> {
  const criteria = await tx.criterion.findMany({
    where: { projectId, ofConversations: of === "both" ? undefined : of === "conversations" },
    include: { rubrics: { orderBy: { version: "desc" }, take: 1 } },
    orderBy: { position: "asc" },
  });
  return criteria.flatMap(({ name, phenomena, active, ofConversations, rubrics }) =>
    rubrics.map((row) => ({
      name,
      phenomena,
      active,
      rubricId: row.id,
      version: row.version,
      rubric: rubricContent.parse(row),
      ...(ofConversations && { ofConversations }),
    })),
  );
}
