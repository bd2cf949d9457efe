import { type RunSettings, referencesName } from "@/lib/domain/run-settings";
import type { EndpointKind, RunKind, RunStatus } from "@/lib/server/generated/client";
import { db } from "@/lib/server/runtime";
import type { RunProblem } from "./advance-run";

export type RunProgress = {
  /** Calls in all. Verdicts on replies that are still to come are counted ahead. */
  calls: number;
  done: number;
  failed: number;
  /** Cut off, empty or refused. */
  incomplete: number;
  cached: number;
  /** Paid for by this run, so without those from the cache. Null where the server reports none. */
  tokens: number | null;
  /** Over the last half minute. */
  callsPerSecond: number;
  /** Whole replies to generation tasks. */
  replies: number;
};

export type RunRow = RunSettings &
  RunProgress & {
    id: string;
    number: number;
    kind: RunKind;
    system: string;
    /** These three are null in a run of references, which has no endpoint. */
    model: string | null;
    endpointKind: EndpointKind | null;
    family: string | null;
    strategy: string;
    judge: string | null;
    judgeModel: string | null;
    judgeFamily: string | null;
    releaseId: string;
    release: string;
    status: RunStatus;
    problem: RunProblem | null;
    createdAt: Date;
    finishedAt: Date | null;
  };

/** Newest first; all of a project's, or just one. */
export function summariseRuns(projectId: string, runId: string | null = null): Promise<RunRow[]> {
  return db().$queryRaw<RunRow[]>`
    SELECT r."id", r."number", r."kind"::text, coalesce(e."name", ${referencesName}) AS "system",
           e."model", e."kind"::text AS "endpointKind", e."family", r."strategy",
           j."name" AS "judge", j."model" AS "judgeModel", j."family" AS "judgeFamily", r."releaseId",
           l."name" AS "release", r."status"::text, r."problem", r."createdAt", r."finishedAt",
           r."maxTokens", r."temperature", r."topP", r."seed", r."useCache",
           (made."calls" + ahead."calls")::int AS "calls",
           made."done", made."failed", made."incomplete", made."cached", made."tokens", made."callsPerSecond", made."replies"
    FROM "Run" r LEFT JOIN "Endpoint" e ON e."id" = r."endpointId" LEFT JOIN "Endpoint" j ON j."id" = r."judgeId"
      JOIN "Release" l ON l."id" = r."releaseId",
    LATERAL (
      SELECT count(*) FILTER (WHERE "called") AS "calls",
             count(*) FILTER (WHERE "called" AND "status" <> 'pending')::int AS "done",
             count(*) FILTER (WHERE "status" = 'failed')::int AS "failed",
             count(*) FILTER (WHERE "status" IN ('cutOff', 'empty', 'refused'))::int AS "incomplete",
             count(*) FILTER (WHERE "cached")::int AS "cached",
             sum("tokens" * (NOT "cached")::int)::float8 AS "tokens",
             (count(*) FILTER (WHERE "finishedAt" > now() - interval '30 seconds')
               / least(30, greatest(1, extract(epoch FROM now() - r."createdAt"))))::float8 AS "callsPerSecond",
             count(*) FILTER (WHERE "reply" AND "status" = 'complete')::int AS "replies"
      FROM (SELECT "status", "cached", "finishedAt", "inputTokens" + "outputTokens" AS "tokens", "half" = 'generation' AS "reply",
                   r."kind" <> 'references' AS "called"
            FROM "Output" WHERE "runId" = r."id"
            UNION ALL
            SELECT "status", "cached", "finishedAt", "inputTokens" + "outputTokens", false, true
            FROM "JudgeCall" WHERE "runId" = r."id") calls
    ) made,
    LATERAL (
      SELECT count(*) AS "calls"
      FROM "Output" o JOIN "PairRevision" p ON p."id" = o."revisionId" JOIN "RunRubric" rr ON rr."runId" = o."runId"
      WHERE o."runId" = r."id" AND o."status" = 'pending' AND o."half" = 'generation'
        AND (cardinality(rr."phenomena") = 0 OR rr."phenomena" && p."phenomenon")
    ) ahead
    WHERE r."projectId" = ${projectId}::uuid AND r."id" = coalesce(${runId}::uuid, r."id")
    ORDER BY r."number" DESC`;
}
