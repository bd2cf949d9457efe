import { starterScenarios } from "@/lib/domain/starter/scenarios";
import { transaction } from "@/lib/server/runtime";
import { defineUseCase, inProject } from "@/lib/server/use-case";
import { insertScenarios } from "./insert-scenarios";

/** One whose name the project already has is passed over. */
export const addStarterScenarios = defineUseCase({
  permission: "project:manage",
  input: inProject,
  run: async (_, { projectId }): Promise<{ added: number }> => ({
    added: (await transaction((tx) => insertScenarios(tx, projectId, starterScenarios))).length,
  }),
});
