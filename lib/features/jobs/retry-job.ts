import { enqueue, type Job } from "@/lib/server/queue";
import { takeTurn, transaction } from "@/lib/server/runtime";
import { jobTables } from "./job-tables";

/** Makes the calls that failed or were never made. No answered call is made again. */
export async function retryJob({ kind, id }: Job): Promise<void> {
  const { table, calls, key } = jobTables[kind];
  await transaction(async (tx) => {
    await takeTurn(tx, `${kind}:${id}`);
    // Dropping the hold makes the next worker read the endpoints afresh, with any mended key.
    await tx.$executeRawUnsafe(
      `UPDATE ${table} SET "status" = 'running', "problem" = NULL, "finishedAt" = NULL, "heldBy" = NULL, "heldUntil" = NULL
       WHERE "id" = $1::uuid AND "status" <> 'running'`,
      id,
    );
    // An imported output has no time, and a failed one cannot be asked for again.
    for (const rows of calls) {
      await tx.$executeRawUnsafe(
        `UPDATE ${rows} SET "status" = 'pending', "finishedAt" = NULL 
         WHERE ${key} = $1::uuid AND "status" = 'failed' AND "finishedAt" IS NOT NULL`,
        id,
      );
    }
  });
  await enqueue({ kind, id });
}
