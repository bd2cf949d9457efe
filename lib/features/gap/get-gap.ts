import { z } from "zod";
import type { GapProfile } from "@/lib/domain/gap-profile";
import { found } from "@/lib/server/errors";
import { statisticsIn } from "@/lib/server/off-thread";
import { db } from "@/lib/server/runtime";
import { defineUseCase, inProject } from "@/lib/server/use-case";
import { type ReleaseRow, summariseReleases } from "../releases/summarise-releases";
import { runCriteria } from "../runs/run-criteria";
import { type RunRow, summariseRuns } from "../runs/summarise-runs";
import type * as jobs from "./gap.thread";

export type Gap = GapProfile & { simulated: boolean; run: RunRow; release: ReleaseRow; passScore: number };

/** The JSON text of the run's `PairResult[]`. */
async function resultsJson(runId: string): Promise<string> {
  const [row] = await db().$queryRaw<{ json: string }[]>`
    SELECT json_agg(json_build_object(
      'phenomenon', p."phenomenon",
      'understanding', CASE WHEN u."id" IS NOT NULL THEN json_build_object(
        'status', u."status", 'options', cardinality(p."options"), 'answer', p."answer", 'choice', u."choice") END,
      'generation', CASE WHEN g."id" IS NOT NULL THEN json_build_object('status', g."status", 'scores', (
        SELECT coalesce(json_object_agg(c."name", rating."score" ORDER BY c."position"), '{}')
        FROM "JudgeCall" j JOIN "Rubric" b ON b."id" = j."rubricId" JOIN "Criterion" c ON c."id" = b."criterionId"
          LEFT JOIN "Rating" rating ON rating."judgeCallId" = j."id"
        WHERE j."outputId" = g."id")) END) ORDER BY p."hash")::text AS "json"
    FROM "Run" r JOIN "ReleaseItem" i ON i."releaseId" = r."releaseId" JOIN "PairRevision" p ON p."id" = i."revisionId"
      LEFT JOIN "Output" u ON u."runId" = r."id" AND u."revisionId" = p."id" AND u."half" = 'understanding'
      LEFT JOIN "Output" g ON g."runId" = r."id" AND g."revisionId" = p."id" AND g."half" = 'generation'
    WHERE r."id" = ${runId}::uuid`;
  return found(row).json;
}

/** Understanding beside generation, for each phenomenon of one run. */
export const getGap = defineUseCase({
  permission: "project:manage",
  input: inProject.extend({ runId: z.uuid() }),
  async run({ project: { simulated, passScore } }, { projectId, runId }): Promise<Gap> {
    const run = found((await summariseRuns(projectId, runId))[0]);
    const release = found((await summariseReleases(projectId, run.releaseId))[0]);
    const criteria = (await runCriteria(db(), runId)).map(({ name }) => name);
    const profile = await statisticsIn<typeof jobs>("gap")("gapProfileOf", {
      resultsJson: await resultsJson(runId),
      criteria,
      passScore,
    });
    return { simulated, run, release, passScore, ...profile };
  },
});
