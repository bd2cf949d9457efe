import { defineUseCase, inProject } from "@/lib/server/use-case";
import { type SampleRow, summariseSamples } from "./summarise-samples";

export const listAnchorSamples = defineUseCase({
  permission: "project:manage",
  input: inProject,
  run: (_, { projectId }): Promise<SampleRow[]> => summariseSamples(projectId),
});
