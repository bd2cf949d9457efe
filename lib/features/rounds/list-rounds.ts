import { defineUseCase, inProject } from "@/lib/server/use-case";
import { type RoundRow, summariseRounds } from "./summarise-rounds";

export const listRounds = defineUseCase({
  permission: "project:manage",
  input: inProject,
  run: (_, { projectId }): Promise<RoundRow[]> => summariseRounds(projectId),
});
