import { z } from "zod";
import { found } from "@/lib/server/errors";
import { defineUseCase, inProject } from "@/lib/server/use-case";
import { type RunRow, summariseRuns } from "./summarise-runs";

export const getRun = defineUseCase({
  permission: "project:manage",
  input: inProject.extend({ runId: z.uuid() }),
  run: async (_, { projectId, runId }): Promise<RunRow> => found((await summariseRuns(projectId, runId))[0]),
});
