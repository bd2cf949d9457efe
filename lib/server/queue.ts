import type { Pool } from "pg";
import PgBoss from "pg-boss";
import { logError } from "./log";
import { runtime } from "./runtime";

export const jobKinds = [
  "import",
  "run",
  "trial",
  "screening",
  "attack",
  "conversationRun",
  "tournament",
] as const;
export type JobKind = (typeof jobKinds)[number];
export type Job = { kind: JobKind; id: string };

/** Each kind has a queue of its own, so that a short trial never waits behind long runs. */
export const queueOf = (kind: JobKind): string => `advance-${kind}`;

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
  for (const name of jobKinds.map(queueOf)) {
    // "short" keeps one waiting turn a job. A turn that died with its worker blocks no later one.
    await queue.createQueue(name, { name, policy: "short", retryLimit: 0, expireInSeconds: 3600 });
  }
  return queue;
}

export async function enqueue(job: Job): Promise<void> {
  await runtime().queue.send(queueOf(job.kind), job, { singletonKey: job.id });
}

export function enqueueRun(runId: string): Promise<void> {
  return enqueue({ kind: "run", id: runId });
}
