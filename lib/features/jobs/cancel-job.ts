import type { Job } from "@/lib/server/queue";
import { db } from "@/lib/server/runtime";
import { jobTables } from "./job-tables";

/** What has been answered is kept, and `retryJob` goes on from there. */
export async function cancelJob({ kind, id }: Job): Promise<void> {
  await db().$executeRawUnsafe(
    `UPDATE ${jobTables[kind].table} SET "status" = 'cancelled'
     WHERE "id" = $1::uuid AND "status" IN ('running', 'paused')`,
    id,
  );
}
