import { armSettings, systemName } from "@/lib/domain/experiments/grid";
import type { ArmResult } from "@/lib/domain/experiments/results";
import { found } from "@/lib/server/errors";
import { Prisma, type Run } from "@/lib/server/generated/client";
import { statisticsIn } from "@/lib/server/off-thread";
import { db } from "@/lib/server/runtime";
import { defineUseCase } from "@/lib/server/use-case";
import { type Comparison, compareRuns } from "../gap/get-comparison";
import { type ReleaseReader, readPairs, releaseReader } from "../gap/read-release";
import { readResults } from "../gap/read-results";
import { relatedRuns } from "../gap/related-runs";
import type { Pieces } from "../gap/stored-results";
import { exportedForTraining } from "../training/exported-for-training";
import type * as jobs from "./experiments.thread";
import { findExperiment, inExperiment } from "./in-experiment";

export type ExperimentResults = {
  simulated: boolean;
  arms: (ArmResult & { runId: string })[];
  chooserScores: boolean;
  selfJudged: boolean;
  /** Its pairs that have left in training data, from this release or another. */
  trainedOn: number;
  /** By phenomenon, where the second model was fine-tuned from the first. */
  beforeAndAfter: Comparison | null;
};

function readMade(read: ReleaseReader, { id, finishedAt }: Run): Promise<Pieces> {
  return read(
    Prisma.sql`(
    SELECT json_agg(json_build_object('status', o."status", 'text', coalesce(o."text", ''), 'calls', s."calls",
      'tokens', o."inputTokens" + o."outputTokens", 'milliseconds', coalesce(o."milliseconds", 0),
      'dropped', s."dropped", 'ranked', s."ranked") ORDER BY o."sample")
    FROM "Output" o,
      LATERAL (SELECT count(*) AS "calls", coalesce(bool_or("dropped"), false) AS "dropped", count("score") > 0 AS "ranked"
               FROM "StepCall" WHERE "outputId" = o."id") s
    WHERE o."runId" = ${id}::uuid AND o."revisionId" = i."revisionId" AND o."half" = 'generation')`,
    finishedAt ? `replies of ${id} ${finishedAt.getTime()}` : undefined,
  );
}

/** Each arm against its baseline, on the same pairs. */
export const getExperimentResults = defineUseCase({
  permission: "project:manage",
  input: inExperiment,
  async run({ project }, input): Promise<ExperimentResults> {
    const { runs, chooser, beforeAndAfter } = await findExperiment(input);
    const first = found(runs[0]);
    const read = releaseReader(first.releaseId);
    const arms: jobs.StoredArm[] = [];
    for (const { id, arm, endpoint, variant, baselineId } of runs) {
      const { run, models } = await relatedRuns(db(), project.id, id);
      arms.push({
        system: systemName(found(endpoint).name, variant),
        strategy: armSettings.parse(arm).strategy,
        baseline: baselineId === null ? null : runs.findIndex((other) => other.id === baselineId),
        run: await readResults(read, project, run, models),
        made: await readMade(read, run),
      });
    }
    const study = { pairs: await readPairs(read), arms, passScore: project.passScore };
    const results = await statisticsIn<typeof jobs>("experiments")("armResultsOf", study);
    // Two endpoints can serve one model, so these go by the model's name.
    const judge = first.judge?.model;
    return {
      simulated: project.simulated,
      arms: results.map((arm, index) => ({ ...arm, runId: found(runs[index]).id })),
      chooserScores: chooser !== null && chooser.model === judge,
      selfJudged: runs.some(({ endpoint }) => endpoint?.model === judge),
      trainedOn: await exportedForTraining(first),
      beforeAndAfter: beforeAndAfter
        ? await compareRuns(project, first.id, { among: runs.map(({ id }) => id) })
        : null,
    };
  },
});
