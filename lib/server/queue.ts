import type { Pool } from "pg";
import PgBoss from "pg-boss";
import { logError } from "./log";
import { runtime } from "./runtime";

export const runQueue = "advance-run";
export type RunJob = { runId: string };

export async function startQueue(pool: Pool): Promise<PgBoss> {
  const queue = new PgBoss({
    schedule: false,
    archiveCompletedAfterSeconds: 3600,
    deleteAfterDays: 1,
    db: {
      // pg-boss sends whole transactions as one text. A failed one is rolled back here, so that the
      // connection, which may be the only one, goes back to the pool clean.
      async executeSql(text, values) {
        const client = await pool.connect();
        try {
          return await client.query(text, values);
        } catch (error) {
          await client.query("ROLLBACK").catch(() => undefined);
          throw error;
        } finally {
          client.release();
        }
      },
    },
  });
  queue.on("error", (error) => logError("queue", error));
  await queue.start();
  // "short" keeps one waiting job a run. A job that died with its worker blocks no later one.
  await queue.createQueue(runQueue, {
    name: runQueue,
    policy: "short",
    retryLimit: 0,
    expireInSeconds: 3600,
  });
  return queue;
}

export async function enqueueRun(runId: string): Promise<void> {
  await runtime().queue.send(runQueue, { runId } satisfies RunJob, { singletonKey: runId });
}
