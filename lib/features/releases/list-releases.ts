import { defineUseCase, inProject } from "@/lib/server/use-case";
import { type ReleaseRow, summariseReleases } from "./summarise-releases";

export const listReleases = defineUseCase({
  permission: "project:manage",
  input: inProject,
  run: (_, { projectId }): Promise<ReleaseRow[]> => summariseReleases(projectId),
});
