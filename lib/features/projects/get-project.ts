import type { ProjectSettings } from "@/lib/domain/project-settings";
import { defineUseCase, inProject } from "@/lib/server/use-case";
import type { ProjectRow } from "./list-projects";

export type ProjectView = ProjectRow & ProjectSettings;

export const getProject = defineUseCase({
  permission: "project:view",
  input: inProject,
  run: async ({ project: { createdAt: _, ...project }, roles }): Promise<ProjectView> => ({
    ...project,
    roles,
  }),
});
