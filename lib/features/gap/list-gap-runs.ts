import { defineUseCase, inProject } from "@/lib/server/use-case";
import { describeRuns, type RunFacts } from "../runs/describe-runs";

/** The runs that have a gap to show, newest first. It counts no calls, so it is quick however large they are. */
export const listGapRuns = defineUseCase({
  permission: "project:manage",
  input: inProject,
  run: async (_, { projectId }): Promise<RunFacts[]> =>
    (await describeRuns(projectId)).filter(({ kind }) => kind === "model"),
});
