import { found } from "@/lib/server/errors";
import { db } from "@/lib/server/runtime";
import { describeRuns, type RunFacts } from "./describe-runs";
import { keptOnceFinished } from "./kept-once-finished";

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

export type RunRow = RunFacts & RunProgress;

/**
 * A reference or an imported output is stored, and not asked for, so it is a reply but no call.
 * An arm's reply is one call until it is made, and its steps stand for it from then on.
 */
async function progressOf(runId: string): Promise<RunProgress> {
  const [progress] = await db().$queryRaw<RunProgress[]>`
    SELECT (made."calls" + ahead."calls")::int AS "calls",
           made."done", made."failed", made."incomplete", made."cached", made."tokens", made."callsPerSecond", made."replies"
    FROM "Run" r,
    LATERAL (
      SELECT count(*) FILTER (WHERE "called") AS "calls",
             count(*) FILTER (WHERE "called" AND "status" <> 'pending')::int AS "done",
             count(*) FILTER (WHERE "called" AND "status" = 'failed')::int AS "failed",
             count(*) FILTER (WHERE "status" IN ('cutOff', 'empty', 'refused') AND NOT "step")::int AS "incomplete",
             count(*) FILTER (WHERE "called" AND "cached")::int AS "cached",
             (sum("tokens" * (NOT "cached")::int) FILTER (WHERE "called" OR r."arm" IS NULL))::float8 AS "tokens",
             (count(*) FILTER (WHERE "called" AND "finishedAt" > now() - interval '30 seconds')
               / least(30, greatest(1, extract(epoch FROM now() - r."createdAt"))))::float8 AS "callsPerSecond",
             count(*) FILTER (WHERE "reply" AND "status" = 'complete')::int AS "replies"
      FROM (SELECT "status", "cached", "finishedAt", "inputTokens" + "outputTokens" AS "tokens", "half" = 'generation' AS "reply",
                   r."endpointId" IS NOT NULL
                     AND (r."arm" IS NULL OR "half" = 'understanding' OR "status" IN ('pending', 'failed')) AS "called",
                   false AS "step"
            FROM "Output" WHERE "runId" = r."id"
            UNION ALL
            SELECT "status", "cached", "finishedAt", "inputTokens" + "outputTokens", false, true, false
            FROM "JudgeCall" WHERE "runId" = r."id"
            UNION ALL
            SELECT "status", "cached", "finishedAt", "inputTokens" + "outputTokens", false, true, true
            FROM "StepCall" WHERE "runId" = r."id") calls
    ) made,
    LATERAL (
      SELECT count(*) AS "calls"
      FROM "Output" o JOIN "PairRevision" p ON p."id" = o."revisionId" JOIN "RunRubric" rr ON rr."runId" = o."runId"
      WHERE o."runId" = r."id" AND o."status" = 'pending' AND o."half" = 'generation'
        AND (cardinality(rr."phenomena") = 0 OR rr."phenomena" && p."phenomenon")
    ) ahead
    WHERE r."id" = ${runId}::uuid`;
  return found(progress);
}

/** Newest first; all of a project's, or just one. Each is counted by a query of its own, so none holds up others for long. */
export async function summariseRuns(projectId: string, runId: string | null = null): Promise<RunRow[]> {
  const rows: RunRow[] = [];
  for (const run of await describeRuns(projectId, runId))
    rows.push({ ...run, ...(await keptOnceFinished(run, "progress", () => progressOf(run.id))) });
  return rows;
}
