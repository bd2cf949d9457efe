import { z } from "zod";
import { diagnose, type Pattern } from "@/lib/domain/gap/diagnosis";
import type { GapProfile } from "@/lib/domain/gap/gap-profile";
import { found } from "@/lib/server/errors";
import type { Project } from "@/lib/server/generated/client";
import { keepingFigures } from "@/lib/server/last-figures";
import { statisticsIn } from "@/lib/server/off-thread";
import { db } from "@/lib/server/runtime";
import { defineUseCase, inProject } from "@/lib/server/use-case";
import type { ReleaseRow } from "../releases/summarise-releases";
import { describeRuns, type RunFacts } from "../runs/describe-runs";
import { type PairOutputs, pairOutputs } from "../runs/pair-outputs";
import { summariseRuns } from "../runs/summarise-runs";
import type * as jobs from "./gap.thread";
import { readPairs, releaseReader } from "./read-release";
import { readBlindAnswers, readOutputs, readResults } from "./read-results";
import { relatedRuns, type Scope } from "./related-runs";
import type { ReleaseCounts } from "./stored-results";

export type Gap = GapProfile & {
  simulated: boolean;
  run: RunFacts;
  /** Null once the run has finished. */
  progress: { done: number; calls: number } | null;
  release: Pick<ReleaseRow, "id" | "name" | "hash" | "createdAt" | "hasSplits"> & ReleaseCounts;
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
export async function gapOfRun(project: Project, runId: string, scope?: Scope): Promise<Gap> {
  const { id: projectId, simulated, passScore } = project;
  const { run, models, references, noContext } = await relatedRuns(db(), projectId, runId, scope);
  // Read first, so that a run which finishes meanwhile is not passed off as whole.
  const facts = new Map((await describeRuns(projectId)).map((each) => [each.id, each]));
  const { splitting, ...release } = await db().release.findUniqueOrThrow({
    where: { id: run.releaseId },
    omit: { projectId: true, splitReport: true },
  });
  const read = releaseReader(run.releaseId);
  const compute = statisticsIn<typeof jobs>("gap");
  const pairs = await readPairs(read);
  // The thread starts up and counts the pairs while the runs are being read.
  const [counts, results, ofReferences, ofControl, blindAnswers] = await Promise.all([
    compute("countsOf", pairs),
    readResults(read, project, run, references ? [...models, references] : models),
    references && readResults(read, project, references, []),
    noContext && readOutputs(read, noContext),
    readBlindAnswers(read, run),
  ]);
  const profile = await compute("gapProfileOf", {
    pairs,
    run: results,
    references: ofReferences,
    noContext: ofControl,
    blindAnswers,
    simulated,
    passScore,
  });
  return {
    simulated,
    run: found(facts.get(runId)),
    progress: await progressOf(projectId, found(facts.get(runId))),
    release: {
      ...release,
      hasSplits: splitting !== null,
      ...counts,
    },
    references: references && found(facts.get(references.id)),
    noContext: noContext && found(facts.get(noContext.id)),
    sample: results.sample,
    ...profile,
    diagnosis: diagnose(profile),
    examples: await pairOutputs(run, examplePositions(profile)),
  };
}

/** Figures under another pass score or bar are no stand-in, even for a moment. */
export function gapKey({ id, passScore, trustBar }: Project, runId: string): string {
  return JSON.stringify([id, passScore, trustBar, runId]);
}

export function keptGap(project: Project, runId: string): Promise<Gap> {
  return keepingFigures(gapKey(project, runId), () => gapOfRun(project, runId));
}

export const getGap = defineUseCase({
  permission: "project:manage",
  input: inProject.extend({ runId: z.uuid() }),
  run: ({ project }, { runId }): Promise<Gap> => keptGap(project, runId),
});
