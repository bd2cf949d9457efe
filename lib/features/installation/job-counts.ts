import { type JobKind, jobKinds } from "@/lib/server/queue";
import { db } from "@/lib/server/runtime";
import { jobTables } from "../jobs/job-tables";
import { needsWorker } from "../jobs/resume-jobs";

/** `unheld` are running, and no worker has them at this moment. */
export type JobCounts = { kind: JobKind; running: number; paused: number; unheld: number };

export function jobCounts(): Promise<JobCounts[]> {
  const each = jobKinds.map(
    (kind) => `SELECT '${kind}' AS "kind", count(*) FILTER (WHERE "status" = 'running')::int AS "running",
      count(*) FILTER (WHERE "status" = 'paused')::int AS "paused", count(*) FILTER (WHERE ${needsWorker(kind)})::int AS "unheld"
      FROM ${jobTables[kind].table} WHERE "status" IN ('running', 'paused')`,
  );
  return db().$queryRawUnsafe(each.join(" UNION ALL "));
}
