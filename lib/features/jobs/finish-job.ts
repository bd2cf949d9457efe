import type { Job } from "@/lib/server/queue";
import { takeTurn, transaction } from "@/lib/server/runtime";
import type { Hold } from "./hold-job";
import { jobTables } from "./job-tables";

/** Takes turns with `retryJob`, so that no job finishes with calls that a retry has just put back. */
export function finishJob({ kind, id }: Job, hold: Hold): Promise<void> {
  const { table, calls, key } = jobTables[kind];
  const nonePending = calls.map(
    (rows) => `NOT EXISTS (SELECT FROM ${rows} WHERE ${key} = $1::uuid AND "status" = 'pending')`,
  );
  return transaction(async (tx) => {
    await takeTurn(tx, `${kind}:${id}`);
    await tx.$executeRawUnsafe(
      `UPDATE ${table} SET "status" = 'finished', "finishedAt" = now()
       WHERE "id" = $1::uuid AND "heldBy" = $2::uuid AND "status" = 'running' AND ${nonePending.join(" AND ")}`,
      id,
      hold.token,
    );
  });
}
