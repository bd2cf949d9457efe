import type { Message } from "@/lib/messages/message";
import { found } from "@/lib/server/errors";
import type { RunStatus } from "@/lib/server/generated/client";
import { db } from "@/lib/server/runtime";
import type { JobProblem } from "./hold-job";
import { jobTables } from "./job-tables";
import type { Money } from "./within-budget";

export type JobProgress = Money & {
  status: RunStatus;
  /** The most calls that it can come to, since an answer decides which calls follow. */
  calls: number;
  done: number;
  failed: number;
  /** Null where the servers report none. */
  tokens: number | null;
  /** Over the last minute. */
  callsPerSecond: number;
  /** Why it paused, or else why a call failed. */
  problem: JobProblem | null;
};

type Counted = Omit<JobProgress, "status" | "problem" | keyof Money> & { failure: Message | null };

/** `ahead` is how many calls may follow from those that are pending. */
export async function jobProgress(
  kind: "attack" | "conversationRun",
  {
    id,
    status,
    problem,
    createdAt,
    budget,
    spent,
  }: Money & { id: string; status: RunStatus; problem: unknown; createdAt: Date },
  ahead: number,
): Promise<JobProgress> {
  const { calls, key } = jobTables[kind];
  const rows = calls.map(
    (table) =>
      `SELECT "status", "problem", "finishedAt", "inputTokens" + "outputTokens" AS "tokens" FROM ${table} WHERE ${key} = $1::uuid`,
  );
  const [counted] = await db().$queryRawUnsafe<Counted[]>(
    `SELECT count(*)::int AS "calls", count(*) FILTER (WHERE "status" <> 'pending')::int AS "done",
       count(*) FILTER (WHERE "status" = 'failed')::int AS "failed", sum("tokens")::float8 AS "tokens",
       count(*) FILTER (WHERE "finishedAt" > now() - interval '1 minute') / $2::float8 AS "callsPerSecond",
       (array_agg("problem") FILTER (WHERE "status" = 'failed'))[1] AS "failure"
     FROM (${rows.join(" UNION ALL ")}) made`,
    id,
    Math.min(60, Math.max(1, (Date.now() - createdAt.getTime()) / 1000)),
  );
  const { failure, ...counts } = found(counted);
  return {
    ...counts,
    ...{ status, budget, spent },
    calls: counts.calls + ahead,
    problem:
      status === "paused" ? (problem as JobProblem | null) : failure && { endpoint: "", message: failure },
  };
}
