import { type ArmSettings, systemName } from "@/lib/domain/experiments/grid";
import { type RunSettings, referencesName } from "@/lib/domain/run-settings";
import type { EndpointKind, RunKind, RunStatus, Split } from "@/lib/server/generated/client";
import { db } from "@/lib/server/runtime";
import type { RunProblem } from "./advance-run";

/** What was run and how: all that a methods paragraph says of a run. */
export type RunFacts = RunSettings & {
  id: string;
  number: number;
  kind: RunKind;
  system: string;
  /** Its outputs came in a file, so its settings say nothing. */
  imported: boolean;
  /** These three are null in an imported run and in a run of references, which have no endpoint. */
  model: string | null;
  endpointKind: EndpointKind | null;
  family: string | null;
  strategy: string;
  /** Null where it covers the whole release. */
  split: Split | null;
  /** These are null outside an experiment. */
  experimentId: string | null;
  arm: ArmSettings | null;
  variant: string | null;
  /** The model that chose among a best-of arm's candidates. */
  chooser: string | null;
  /** That model is also the judge's, so it marks its own choice. */
  chooserScores: boolean;
  judge: string | null;
  judgeModel: string | null;
  judgeFamily: string | null;
  releaseId: string;
  release: string;
  /** In an arm these say nothing: the experiment has the money. */
  budget: number | null;
  spent: number | null;
  estimatedCost: number | null;
  status: RunStatus;
  problem: RunProblem | null;
  createdAt: Date;
  finishedAt: Date | null;
};

/** Newest first; all of a project's, or just one. */
export async function describeRuns(projectId: string, runId: string | null = null): Promise<RunFacts[]> {
  const runs = await db().$queryRaw<RunFacts[]>`
    SELECT r."id", r."number", r."kind"::text, coalesce(e."name", r."importedSystem", ${referencesName}) AS "system",
           e."model", e."kind"::text AS "endpointKind", e."family", r."strategy",
           r."split"::text, r."experimentId", r."arm", r."variant",
           c."name" AS "chooser", coalesce(c."model" = j."model", false) AS "chooserScores",
           r."importedSystem" IS NOT NULL AS "imported",
           j."name" AS "judge", j."model" AS "judgeModel", j."family" AS "judgeFamily",
           r."releaseId", l."name" AS "release", r."status"::text, r."problem", r."createdAt", r."finishedAt",
           r."answersBy"::text, r."maxTokens", r."temperature", r."topP", r."seed", r."useCache",
      r."budget", r."spent", r."estimatedCost"
    FROM "Run" r LEFT JOIN "Endpoint" e ON e."id" = r."endpointId" LEFT JOIN "Endpoint" j ON j."id" = r."judgeId"
      LEFT JOIN "Experiment" x ON x."id" = r."experimentId" AND r."strategy" = 'best-of'
      LEFT JOIN "Endpoint" c ON c."id" = x."chooserId"
      JOIN "Release" l ON l."id" = r."releaseId"
    WHERE r."projectId" = ${projectId}::uuid AND r."id" = coalesce(${runId}::uuid, r."id")
    ORDER BY r."number" DESC`;
  return runs.map((run) => ({ ...run, system: systemName(run.system, run.variant) }));
}
