import type { Message } from "@/lib/messages/message";
import type { Trial } from "@/lib/server/generated/client";
import { db } from "@/lib/server/runtime";
import type { JobProblem } from "../jobs/hold-job";

export type TrialRow = Pick<
  Trial,
  "id" | "kind" | "number" | "rubricId" | "judgeId" | "draftId" | "seed" | "status" | "createdAt"
> & {
  criterion: string;
  judge: string;
  model: string;
  draftNumber: number | null;
  problem: JobProblem | null;
  calls: number;
  done: number;
  failed: number;
  /** Why one of the failed calls failed. */
  failure: Message | null;
  cached: number;
  /** Paid for by this trial. Null where the server reports none. */
  tokens: number | null;
  /** Over the last half minute. */
  callsPerSecond: number;
};

/** A sample's trials, by criterion and then newest first. They tell nothing of any single reply. */
export function summariseTrials(projectId: string, sampleId: string): Promise<TrialRow[]> {
  return db().$queryRaw<TrialRow[]>`
    SELECT t."id", t."kind"::text, t."number", t."rubricId", t."judgeId", t."draftId", t."seed", t."status"::text,
           t."createdAt", t."problem", c."name" AS "criterion", e."name" AS "judge", e."model",
           d."number" AS "draftNumber", made.*,
           (SELECT "problem" FROM "TrialCall" WHERE "trialId" = t."id" AND "status" = 'failed' ORDER BY "id" LIMIT 1) AS "failure"
    FROM "Trial" t JOIN "Endpoint" e ON e."id" = t."judgeId" LEFT JOIN "Draft" d ON d."id" = t."draftId"
      JOIN "Rubric" b ON b."id" = t."rubricId" JOIN "Criterion" c ON c."id" = b."criterionId",
    LATERAL (
      SELECT count(*)::int AS "calls", count("finishedAt")::int AS "done",
             sum(("status" = 'failed')::int)::int AS "failed", sum("cached"::int)::int AS "cached",
             sum("inputTokens" + "outputTokens") FILTER (WHERE NOT "cached")::float8 AS "tokens",
             (count(*) FILTER (WHERE "finishedAt" > now() - interval '30 seconds')
               / least(30, greatest(1, extract(epoch FROM now() - t."createdAt"))))::float8 AS "callsPerSecond"
      FROM "TrialCall" WHERE "trialId" = t."id"
    ) made
    WHERE t."projectId" = ${projectId}::uuid AND t."sampleId" = ${sampleId}::uuid
    ORDER BY c."position", t."number" DESC`;
}
