import { setTimeout as sleep } from "node:timers/promises";
import pLimit, { type LimitFunction } from "p-limit";
import type { Endpoint } from "@/lib/server/generated/client";
import { db } from "@/lib/server/runtime";

/**
 * How far ahead a call may book. A batch holds only the next moment, so a live call, from whatever
 * process, finds no queue, and no batch can book again until the live calls have gone.
 */
const horizonMs = { batch: 200, live: 60_000 };

type Turn = { booked: boolean; waitMs: number };

/** Books the endpoint's next free moment in the database, so that its rate holds across processes. */
async function tryBooking(endpointId: string, horizon: number): Promise<Turn> {
  const [turn] = await db().$queryRaw<Turn[]>`
    WITH booked AS (
      UPDATE "Endpoint"
      SET "nextCallAt" = greatest("nextCallAt", clock_timestamp()) + interval '1 minute' / "requestsPerMinute"
      WHERE "id" = ${endpointId}::uuid AND "requestsPerMinute" IS NOT NULL
        AND "nextCallAt" <= clock_timestamp() + make_interval(secs => ${horizon / 1000})
      RETURNING "nextCallAt" - interval '1 minute' / "requestsPerMinute" AS "at"
    )
    SELECT "requestsPerMinute" IS NULL OR EXISTS (SELECT FROM booked) AS "booked",
           (1000 * extract(epoch FROM coalesce((SELECT "at" FROM booked), "nextCallAt") - clock_timestamp()))::float8 AS "waitMs"
    FROM "Endpoint" WHERE "id" = ${endpointId}::uuid`;
  return turn ?? { booked: true, waitMs: 0 };
}

async function book(endpointId: string, horizon: number, signal?: AbortSignal): Promise<number> {
  for (;;) {
    signal?.throwIfAborted();
    const { booked, waitMs } = await tryBooking(endpointId, horizon);
    if (booked) return waitMs;
    await sleep(Math.max(1, waitMs - horizon), undefined, { signal });
  }
}

/** A process's batch calls ask one at a time, or all of them would wake and ask for every free moment. */
const lines = new Map<string, LimitFunction>();

export async function waitForTurn(
  { id, requestsPerMinute }: Endpoint,
  kind: keyof typeof horizonMs,
  signal?: AbortSignal,
): Promise<void> {
  const line = lines.get(id) ?? pLimit(1);
  lines.set(id, line);
  const booking = (): Promise<number> => book(id, horizonMs[kind], signal);
  const waitMs = await (kind === "batch" && requestsPerMinute !== null ? line(booking) : booking());
  if (waitMs > 0) await sleep(waitMs, undefined, { signal });
}
