// Collects the figures for a report, through the same functions as the dashboards.
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import type { JudgeCheck, UntouchedTrial } from "@/lib/domain/workshop-results";
import type { ConversationFacts } from "@/lib/figures/report/conversation-methods";
import type { FileFacts, RanRun, StudyFacts } from "@/lib/figures/report/methods";
import { message } from "@/lib/messages/message";
import { AppError, found } from "@/lib/server/errors";
import type { Project } from "@/lib/server/generated/client";
import { db, runtime } from "@/lib/server/runtime";
import { summariseSamples } from "../anchors/summarise-samples";
import type { SliceSpearman } from "../calibration/calibration.thread";
import { calibrate, jobFor } from "../calibration/calibration-view";
import { type Calibration, calibrationOf } from "../calibration/get-calibration";
import { type Comparison, compareRuns } from "../gap/get-comparison";
import { type Gap, gapOfRun } from "../gap/get-gap";
import { type Overlap, overlapOfRun } from "../gap/get-overlap";
import { summariseReleases } from "../releases/summarise-releases";
import { describeRuns } from "../runs/describe-runs";
import { runCriteria } from "../runs/run-criteria";
import { summariseRuns } from "../runs/summarise-runs";
import { judgeChecks } from "../workshop/judge-checks";
import { untouchedTrials } from "../workshop/untouched-trials";
import { settingsRefused } from "./settings-refused";

export type JudgeFigures = Omit<Calibration, "names"> & {
  slices: SliceSpearman[];
  checks: JudgeCheck[];
  trials: UntouchedTrial[];
};
export type RunFigures = { gap: Omit<Gap, "examples">; overlap: Overlap };

export type ReportData = {
  project: string;
  facts: StudyFacts | FileFacts | ConversationFacts;
  judges: JudgeFigures[];
  runs: RunFigures[];
  /** Null with fewer than two models. The earliest is the baseline. */
  comparison: Comparison | null;
};

export async function commonFacts(
  { simulated, trustBar }: Project,
  judges: JudgeFigures[],
): Promise<Pick<StudyFacts, "simulated" | "bar" | "weighted" | "version" | "altTested">> {
  const { version } = JSON.parse(await readFile(join(runtime().config.root, "package.json"), "utf8"));
  const tests = judges.flatMap(({ criteria, altTests }) => [
    ...criteria.flatMap(({ checks }) => checks?.altTest ?? []),
    ...altTests,
  ]);
  const altTested = tests.some(({ winningRate }) => winningRate !== null);
  return { simulated, altTested, bar: trustBar, weighted: judges.some(({ weighted }) => weighted), version };
}

/** A report is passed around, so it names no rater. */
export async function judgesOf(project: Project, sourceId: string): Promise<JudgeFigures[]> {
  const { choices, source } = await calibrationOf(project, { sourceId, valuesOnly: true });
  const checks = source.kind === "sample" ? await judgeChecks(project.id, sourceId) : [];
  const trials = source.kind === "sample" ? await untouchedTrials(project, sourceId) : [];
  const result: JudgeFigures[] = [];
  for (const judge of choices.judges.length > 0 ? choices.judges : [undefined]) {
    const { names: _, ...figures } = await calibrationOf(project, { sourceId, judge });
    const slices = await calibrate("sliceSpearmansOf", (await jobFor(project, { sourceId, judge })).job);
    result.push({
      ...figures,
      slices,
      checks: checks.filter((check) => check.judge === judge),
      trials: result.length === 0 ? trials : [],
    });
  }
  return result;
}

async function whatRan(projectId: string, runId: string): Promise<RanRun> {
  const run = found((await summariseRuns(projectId, runId))[0]);
  const criteria = await runCriteria(db(), runId);
  const draft = { OR: [{ instructions: { not: "" } }, { examples: { some: {} } }] };
  const guided = await db().rubric.findMany({
    where: { runs: { some: { runId } }, draft },
    select: { id: true },
  });
  const rubrics = criteria.map(({ name, version, rubricId }) => ({
    name,
    version,
    hasJudgePrompt: guided.some(({ id }) => id === rubricId),
  }));
  const unreadableVerdicts = await db().rating.count({ where: { score: null, judgeCall: { runId } } });
  return { ...run, rubrics, unreadableVerdicts, refusals: await settingsRefused(runId) };
}

/** Every finished run of a release, and every anchor sample of it that has scores. */
export async function gatherRelease(project: Project, releaseId: string): Promise<ReportData> {
  const release = found((await summariseReleases(project.id, releaseId))[0]);
  const all = (await describeRuns(project.id)).filter((run) => run.releaseId === releaseId).reverse();
  const finished = all.filter(({ status }) => status === "finished");
  const models = finished.filter(({ kind }) => kind === "model");
  if (!models[0]) throw new AppError("conflict", message("report.errors.nothingFinished"));
  const samples = (await summariseSamples(project.id))
    .filter((sample) => sample.releaseId === releaseId && sample.scored > 0)
    .reverse();

  // One at a time, so that a report leaves the database and a thread free for others.
  const [judges, runs, ran]: [JudgeFigures[], RunFigures[], RanRun[]] = [[], [], []];
  for (const { id } of samples) judges.push(...(await judgesOf(project, id)));
  for (const { id } of finished) ran.push(await whatRan(project.id, id));
  for (const { id } of models) {
    const { examples: _, ...gap } = await gapOfRun(project, id, { finishedOnly: true });
    runs.push({ gap, overlap: await overlapOfRun(project, id) });
  }
  const unfinished = all.filter((run) => !finished.includes(run)).map(({ number }) => number);
  const facts = {
    ...(await commonFacts(project, judges)),
    release,
    runs: ran,
    unfinished,
    samples,
    passScore: project.passScore,
    corrected: runs.some(({ gap }) => gap.rows.some(({ corrected }) => corrected.method === "ppi")),
  };
  const comparison =
    models.length > 1 ? await compareRuns(project, models[0].id, { finishedOnly: true }) : null;
  return { project: project.name, facts, judges, runs, comparison };
}

export async function gatherRatingSet(project: Project, setId: string): Promise<ReportData> {
  const {
    name,
    scaleMin: min,
    scaleMax: max,
  } = found(await db().ratingSet.findUnique({ where: { id: setId, projectId: project.id } }));
  const judges = await judgesOf(project, setId);
  const rows = judges.flatMap(({ criteria }) => criteria);
  const facts = {
    ...(await commonFacts(project, judges)),
    name,
    scale: { min, max },
    criteria: new Set(rows.map(({ criterion }) => criterion)).size,
    people: Math.max(0, ...rows.map(({ humans }) => humans)),
    judges: judges.filter(({ judge }) => judge !== null).length,
  };
  return { project: project.name, facts, judges, runs: [], comparison: null };
}
