import { z } from "zod";
import { diagnose, type Pattern } from "@/lib/domain/gap/diagnosis";
import type { GapProfile } from "@/lib/domain/gap/gap-profile";
import { found } from "@/lib/server/errors";
import type { Project } from "@/lib/server/generated/client";
import { statisticsIn } from "@/lib/server/off-thread";
import { db } from "@/lib/server/runtime";
import { defineUseCase, inProject } from "@/lib/server/use-case";
import { type ReleaseRow, summariseReleases } from "../releases/summarise-releases";
import { describeRuns, type RunFacts } from "../runs/describe-runs";
import { type PairOutputs, pairOutputs } from "../runs/pair-outputs";
import { summariseRuns } from "../runs/summarise-runs";
import type * as jobs from "./gap.thread";
import { pairFacts, releaseReader } from "./read-release";
import { readBlindAnswers, readOutputs, readResults } from "./read-results";
import { relatedRuns } from "./related-runs";

export type Gap = GapProfile & {
  simulated: boolean;
  run: RunFacts;
  /** Null once the run has finished. */
  progress: { done: number; calls: number } | null;
  release: ReleaseRow;
  /** The runs behind people's own gap and the control, and the sample behind the corrected gap. */
  references: RunFacts | null;
  noContext: RunFacts | null;
  sample: { id: string; number: number } | null;
  diagnosis: Pattern[];
  /** Understood, but said badly: one pair from each of the rows with the widest gaps. */
  examples: PairOutputs[];
};

const examplesShown = 3;

function examplePositions({ rows }: GapProfile): number[] {
  return rows
    .toSorted((a, b) => (b.paired.estimate.value ?? 0) - (a.paired.estimate.value ?? 0))
    .flatMap(({ twoByTwo }) => twoByTwo.example ?? [])
    .slice(0, examplesShown);
}

async function progressOf(projectId: string, { id, status }: RunFacts): Promise<Gap["progress"]> {
  if (status === "finished") return null;
  const { done, calls } = found((await summariseRuns(projectId, id))[0]);
  return { done, calls };
}

/** Understanding against generation, for each phenomenon of one run. */
export async function gapOfRun(project: Project, runId: string): Promise<Gap> {
  const { id: projectId, simulated, passScore } = project;
  const { run, references, noContext } = await relatedRuns(db(), projectId, runId);
  // Read first, so that a run which finishes meanwhile is not passed off as whole.
  const facts = new Map((await describeRuns(projectId)).map((each) => [each.id, each]));
  const read = await releaseReader(run.releaseId);
  const results = await readResults(read, project, runId);
  const profile = await statisticsIn<typeof jobs>("gap")("gapProfileOf", {
    pairs: await read(pairFacts),
    run: results,
    references: references && (await readResults(read, project, references.id)),
    noContext: noContext && (await readOutputs(read, noContext.id)),
    blindAnswers: await readBlindAnswers(read, projectId),
    simulated,
    passScore,
  });
  return {
    simulated,
    run: found(facts.get(runId)),
    progress: await progressOf(projectId, found(facts.get(runId))),
    release: found((await summariseReleases(projectId, run.releaseId))[0]),
    references: references && found(facts.get(references.id)),
    noContext: noContext && found(facts.get(noContext.id)),
    sample: results.sample,
    ...profile,
    diagnosis: diagnose(profile),
    examples: await pairOutputs(run, examplePositions(profile)),
  };
}

export const getGap = defineUseCase({
  permission: "project:manage",
  input: inProject.extend({ runId: z.uuid() }),
  run: ({ project }, { runId }): Promise<Gap> => gapOfRun(project, runId),
});
