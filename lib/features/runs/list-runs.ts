import { defineUseCase, inProject } from "@/lib/server/use-case";
import { type RunRow, summariseRuns } from "./summarise-runs";

export const listRuns = defineUseCase({
  permission: "project:manage",
  input: inProject,
  run: (_, { projectId }): Promise<RunRow[]> => summariseRuns(projectId),
});
