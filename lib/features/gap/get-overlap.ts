import { z } from "zod";
import type { OverlapProfile } from "@/lib/domain/gap/overlap";
import { found } from "@/lib/server/errors";
import { Prisma, type Project } from "@/lib/server/generated/client";
import { statisticsIn } from "@/lib/server/off-thread";
import { db } from "@/lib/server/runtime";
import { defineUseCase, inProject } from "@/lib/server/use-case";
import { anchorsOfRun } from "../calibration/anchors-of-run";
import { describeRuns, type RunFacts } from "../runs/describe-runs";
import { runCriteria } from "../runs/run-criteria";
import type * as jobs from "./gap.thread";
import { readPairs, releaseReader } from "./read-release";

export type Overlap = OverlapProfile & { simulated: boolean; run: RunFacts };

/** BLEU-4 and ROUGE-L of a run's whole replies. It reads their texts, so it is kept apart from the gap. */
export async function overlapOfRun(project: Project, runId: string): Promise<Overlap> {
  const run = found((await describeRuns(project.id, runId))[0]);
  const read = releaseReader(run.releaseId);
  const texts = Prisma.sql`(
    SELECT json_build_array(r."reference", (
      SELECT json_agg(json_build_array(o."id", o."text") ORDER BY o."sample") FROM "Output" o
      WHERE o."runId" = ${runId}::uuid AND o."revisionId" = r."id" AND o."half" = 'generation' AND o."status" = 'complete'))
    FROM "PairRevision" r WHERE r."id" = i."revisionId")`;
  const profile = await statisticsIn<typeof jobs>("gap")("overlapProfileOf", {
    pairs: await readPairs(read),
    texts: await read(texts),
    criteria: (await runCriteria(db(), runId)).map(({ name }) => name),
    anchors: (await anchorsOfRun(project, runId))?.anchors ?? [],
  });
  return { simulated: project.simulated, run, ...profile };
}

export const getOverlap = defineUseCase({
  permission: "project:manage",
  input: inProject.extend({ runId: z.uuid() }),
  run: ({ project }, { runId }): Promise<Overlap> => overlapOfRun(project, runId),
});
