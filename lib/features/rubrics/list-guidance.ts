import { type Guidance, hasGuidance } from "@/lib/domain/draft";
import { db } from "@/lib/server/runtime";
import { defineUseCase, inProject } from "@/lib/server/use-case";
import { currentCriteria } from "./current-criteria";
import { withGuidance } from "./judge-guidance";

/** The criteria on which new runs tell the judge more than the rubric. */
export const listGuidance = defineUseCase({
  permission: "project:manage",
  input: inProject,
  async run(_, { projectId }): Promise<(Guidance & { criterion: string })[]> {
    const criteria = await withGuidance(db(), await currentCriteria(db(), projectId));
    return criteria.flatMap(({ name, guidance }) =>
      hasGuidance(guidance) ? { criterion: name, ...guidance } : [],
    );
  },
});
