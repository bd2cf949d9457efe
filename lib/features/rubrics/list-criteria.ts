import { db } from "@/lib/server/runtime";
import { defineUseCase, inProject } from "@/lib/server/use-case";
import { type CriterionView, currentCriteria } from "./current-criteria";

export const listCriteria = defineUseCase({
  permission: "rubrics:write",
  input: inProject,
  run: (_, { projectId }): Promise<CriterionView[]> => currentCriteria(db(), projectId, "both"),
});
