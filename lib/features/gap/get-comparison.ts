import { z } from "zod";
import type { SideBySide } from "@/lib/domain/gap/comparison";
import { found } from "@/lib/server/errors";
import type { Project } from "@/lib/server/generated/client";
import { statisticsIn } from "@/lib/server/off-thread";
import { db } from "@/lib/server/runtime";
import { defineUseCase, inProject } from "@/lib/server/use-case";
import { describeRuns, type RunFacts } from "../runs/describe-runs";
import type * as jobs from "./gap.thread";
import { readPairs, releaseReader } from "./read-release";
import { readResults } from "./read-results";
import { type JudgedRun, relatedRuns, type Scope, type Unlike, unlike } from "./related-runs";

export type Comparison = SideBySide & {
  simulated: boolean;
  passScore: number;
  baseline: RunFacts;
  /** `unlike` says why a system's generation is left out. */
  others: (RunFacts & { unlike: Unlike | null })[];
};

/** Every model that was run on the baseline's release, against the baseline. */
export async function compareRuns(project: Project, baselineId: string, scope?: Scope): Promise<Comparison> {
  const { id: projectId, simulated, passScore } = project;
  const { run, models } = await relatedRuns(db(), projectId, baselineId, scope);
  const facts = new Map((await describeRuns(projectId)).map((each) => [each.id, each]));
  const read = releaseReader(run.releaseId);
  const contender = async (other: JudgedRun): Promise<jobs.StoredContender> => ({
    ...(await readResults(read, project, other, [run, ...models])),
    runId: other.id,
    alike: !unlike(run, other),
  });
  const others: jobs.StoredContender[] = [];
  for (const other of models) others.push(await contender(other));
  const input = { pairs: await readPairs(read), baseline: await contender(run), others, passScore };
  return {
    simulated,
    passScore,
    baseline: found(facts.get(baselineId)),
    others: models.map((other) => ({ ...found(facts.get(other.id)), unlike: unlike(run, other) })),
    ...(await statisticsIn<typeof jobs>("gap")("sideBySideOf", input)),
  };
}

export const getComparison = defineUseCase({
  permission: "project:manage",
  input: inProject.extend({ runId: z.uuid() }),
  run: ({ project }, { runId }): Promise<Comparison> => compareRuns(project, runId),
});
