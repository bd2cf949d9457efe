import { defineUseCase, inProject } from "@/lib/server/use-case";
import { type AttackRow, summariseAttacks } from "./summarise-attacks";

export const listAttacks = defineUseCase({
  permission: "project:manage",
  input: inProject,
  run: (_, { projectId }): Promise<AttackRow[]> => summariseAttacks(projectId),
});
