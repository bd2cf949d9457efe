import { budget } from "@/lib/domain/experiments/grid";
import type { Job } from "@/lib/server/queue";
import { db } from "@/lib/server/runtime";
import { jobTables } from "./job-tables";
import { retryJob } from "./retry-job";
import { budgetToGoOn, type Money } from "./within-budget";

/** A budget that is left out stays as it is, and null removes it. */
export const newBudget = budget.unwrap().optional();

/** Goes on with a job that has a budget of its own. */
export async function resumeWithinBudget(
  job: Job,
  money: Money,
  asked: number | null | undefined,
): Promise<void> {
  const sql = `UPDATE ${jobTables[job.kind].table} SET "budget" = $2::float8 WHERE "id" = $1::uuid`;
  await db().$executeRawUnsafe(sql, job.id, budgetToGoOn(money, asked));
  await retryJob(job);
}
