import { randomUUID } from "node:crypto";
import type { Message } from "@/lib/messages/message";
import { logError } from "@/lib/server/log";
import type { Job } from "@/lib/server/queue";
import { db } from "@/lib/server/runtime";
import { awaitsWorker, jobTables } from "./job-tables";

/** A crashed worker's job is free again after ten seconds. */
const extended = `"heldUntil" = now() + interval '10 seconds'`;
const stillHeld = `"heldBy" = $2::uuid AND "status" = 'running'`;
const renewEveryMs = 1000;

export type JobProblem = { endpoint: string; message: Message };

export type Hold = {
  token: string;
  /** Fires when the job is cancelled, or another worker has taken it. */
  lost: AbortSignal;
  pause: (problem: JobProblem) => Promise<void>;
  release: () => Promise<void>;
};

/** Lets one worker at a time drive a job, so that no call is paid for twice. Null if another has it. */
export async function holdJob({ kind, id }: Job): Promise<Hold | null> {
  const token = randomUUID();
  function update(changes: string, condition: string, ...values: string[]): Promise<number> {
    const sql = `UPDATE ${jobTables[kind].table} SET ${changes} WHERE "id" = $1::uuid AND ${condition}`;
    return db().$executeRawUnsafe(sql, id, token, ...values);
  }
  if ((await update(`"heldBy" = $2::uuid, ${extended}`, awaitsWorker)) === 0) return null;

  const lost = new AbortController();
  async function renew(): Promise<void> {
    if ((await update(extended, stillHeld)) === 0) lost.abort();
  }
  const timer = setInterval(
    () => renew().catch((error) => logError(`renewing a ${kind}`, error)),
    renewEveryMs,
  );

  return {
    token,
    lost: lost.signal,
    async pause(problem) {
      await update(`"status" = 'paused', "problem" = $3::jsonb`, stillHeld, JSON.stringify(problem));
    },
    async release() {
      clearInterval(timer);
      await update(`"heldBy" = NULL, "heldUntil" = NULL`, `"heldBy" = $2::uuid`);
    },
  };
}
