import { db } from "@/lib/server/runtime";
import { defineUseCase, inProject } from "@/lib/server/use-case";

export type PairChoices = Record<"authors" | "templates", { id: string; name: string }[]>;

/** The people and templates that the pairs can be filtered by. */
export const listPairChoices = defineUseCase({
  permission: "project:manage",
  input: inProject,
  async run(_, { projectId }): Promise<PairChoices> {
    const named = { select: { id: true, name: true }, orderBy: { name: "asc" } } as const;
    const wrote = {
      memberships: { some: { projectId } },
      pairs: { some: { projectId, status: { not: "gold" } } },
    } as const;
    return {
      authors: await db().user.findMany({ ...named, where: wrote }),
      templates: await db().template.findMany({ ...named, where: { projectId } }),
    };
  },
});
