import { basename } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import type { StoredConfig } from "@/lib/domain/experiments/config-file";
import type { ExperimentView } from "@/lib/features/experiments/get-experiment";
import type { Acting } from "@/lib/features/projects/act-as-admin";
import { findByName } from "@/lib/features/report/find-by-name";
import { message } from "@/lib/messages/message";
import { render } from "@/lib/messages/render";
import { type RunCommand, withCommands } from "./database-commands";
import { printEstimate, printResults, progressPrinter } from "./print-experiment";
import type { RunFlags } from "./run-file";
import { oneLine } from "./text-table";

/** A worker may take an arm first, and this then only watches it. Ctrl+C cancels, and keeps what was answered. */
async function follow(
  run: RunCommand,
  { actor, projectId }: Acting,
  experimentId: string,
): Promise<ExperimentView> {
  const job = { projectId, experimentId };
  const cancel = (): void => void run("cancelExperiment", job, actor);
  process.once("SIGINT", cancel).once("SIGTERM", cancel);
  const tell = progressPrinter();
  for (let driving: Promise<unknown> | null = null; ; ) {
    driving ??= run("advanceExperiment", { experimentId })
      .then(() => pause(200))
      .finally(() => {
        driving = null;
      });
    await Promise.race([driving, pause(2000, null, { ref: false })]);
    const view = await run("getExperiment", job, actor);
    tell(view.done, view.calls, view.spent);
    if (view.status === "running") continue;
    await driving;
    process.off("SIGINT", cancel).off("SIGTERM", cancel);
    return view;
  }
}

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
    const { status, runs, spent } = await follow(run, acting, experimentId);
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
