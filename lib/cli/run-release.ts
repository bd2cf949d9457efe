import { basename } from "node:path";
import type { StoredConfig } from "@/lib/domain/experiments/config-file";
import { findByName } from "@/lib/features/report/find-by-name";
import { message } from "@/lib/messages/message";
import { render } from "@/lib/messages/render";
import { withCommands } from "./database-commands";
import { followJob } from "./follow-job";
import { printEstimate, printResults } from "./print-experiment";
import type { RunFlags } from "./run-file";
import { oneLine } from "./text-table";

/** Runs a config file as an experiment of the installation. Returns the exit code. */
export function runRelease(config: StoredConfig, path: string, flags: RunFlags): Promise<0 | 1> {
  const { project, release, models, judge, chooser, require: thresholds, ...settings } = config;
  return withCommands(async (run) => {
    const acting = await run("actAsAdmin", { project, as: flags.as });
    const { actor, projectId, releases } = acting;
    const known = await run("listProjectModels", { projectId }, actor);
    const idOf = (name: string): string =>
      findByName(known, name, undefined, "experiments.errors.whichModel").id;
    const input = {
      ...settings,
      projectId,
      name: settings.name ?? basename(path).slice(-200),
      releaseId: findByName(releases, release, undefined, "experiments.errors.whichRelease").id,
      endpointIds: models.map(idOf),
      judgeId: judge ? idOf(judge) : null,
      chooserId: chooser ? idOf(chooser) : null,
    };
    printEstimate(await run("estimateExperiment", input, actor), flags);
    if (flags.estimate) return 0;

    const { experimentId } = await run("startExperiment", input, actor);
    const { status, runs, spent } = await followJob({
      advance: () => run("advanceExperiment", { experimentId }),
      cancel: () => run("cancelExperiment", { projectId, experimentId }, actor),
      look: () => run("getExperiment", { projectId, experimentId }, actor),
    });
    if (status !== "finished") {
      for (const { system, problem } of runs)
        if (problem) console.error(oneLine(`${system}: ${render(problem.message)}`));
      console.error(render(message("experiments.errors.unfinished")));
      return 1;
    }
    const results = await run("getExperimentResults", { projectId, experimentId }, actor);
    return printResults({ ...results, spent, experimentId }, thresholds, flags);
  });
}
