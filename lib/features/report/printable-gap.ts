import { z } from "zod";
import { defineUseCase } from "@/lib/server/use-case";
import { type Comparison, compareRuns } from "../gap/get-comparison";
import { gapOfRun } from "../gap/get-gap";
import { overlapOfRun } from "../gap/get-overlap";
import { describeRuns } from "../runs/describe-runs";
import { findByName, findProject } from "./find-by-name";
import type { RunFigures } from "./gather-report";

/** One run's gap for the command line. Left out, the run is the newest that has finished. */
export const printableGap = defineUseCase({
  permission: "system",
  input: z.object({ project: z.string(), run: z.string(), compare: z.boolean() }).partial(),
  async run(_, names): Promise<RunFigures & { comparison?: Comparison }> {
    const project = await findProject(names.project);
    const runs = (await describeRuns(project.id))
      .filter(({ kind }) => kind === "model")
      .map((run) => ({ ...run, name: String(run.number) }));
    const { id } = findByName(
      runs,
      names.run,
      runs.find(({ status }) => status === "finished") ?? runs[0],
      "report.errors.noRun",
    );
    const { examples: _examples, ...gap } = await gapOfRun(project, id);
    const comparison = names.compare ? await compareRuns(project, id) : undefined;
    return { gap, overlap: await overlapOfRun(project, id), comparison };
  },
});
