import { defineUseCase, inProject } from "@/lib/server/use-case";
import { type RatingSource, ratingSources } from "./rating-sources";

export const listRatingSources = defineUseCase({
  permission: "project:manage",
  input: inProject,
  run: (_, { projectId }): Promise<RatingSource[]> => ratingSources(projectId),
});
