import { randomUUID } from "node:crypto";
import { logError } from "@/lib/server/log";
import { db } from "@/lib/server/runtime";

/** A crashed worker's run is free again after this long. */
const holdSeconds = 10;
const renewEveryMs = 1000;

export type Hold = {
  token: string;
  /** Fires when the run is cancelled, or another worker has taken it. */
  lost: AbortSignal;
  release: () => Promise<void>;
};

/** Lets one worker at a time drive a run, so that no call is paid for twice. Null if another has it. */
export async function holdRun(runId: string): Promise<Hold | null> {
  const token = randomUUID();
  const taken = await db().$executeRaw`
    UPDATE "Run" SET "heldBy" = ${token}::uuid, "heldUntil" = now() + make_interval(secs => ${holdSeconds})
    WHERE "id" = ${runId}::uuid AND "status" = 'running' AND ("heldUntil" IS NULL OR "heldUntil" < now())`;
  if (taken === 0) return null;

  const lost = new AbortController();
  async function renew(): Promise<void> {
    const renewed = await db().$executeRaw`
      UPDATE "Run" SET "heldUntil" = now() + make_interval(secs => ${holdSeconds})
      WHERE "id" = ${runId}::uuid AND "heldBy" = ${token}::uuid AND "status" = 'running'`;
    if (renewed === 0) lost.abort();
  }
  const timer = setInterval(() => renew().catch((error) => logError("renewing a run", error)), renewEveryMs);

  return {
    token,
    lost: lost.signal,
    async release() {
      clearInterval(timer);
      await db().run.updateMany({
        where: { id: runId, heldBy: token },
        data: { heldBy: null, heldUntil: null },
      });
    },
  };
}
