import { setTimeout as sleep } from "node:timers/promises";
import pLimit, { type LimitFunction } from "p-limit";
import { type Endpoint, Prisma } from "@/lib/server/generated/client";
import { db } from "@/lib/server/runtime";

/**
 * How far ahead a call may book. A batch holds only the next moment, so a live call, from whatever
 * process, finds no queue, and no batch can book again until the live calls have gone.
 */
const horizonMs = { batch: 200, live: 60_000 };

type Turn = { booked: boolean; waitMs: number };

/** Books the endpoint's next free moment in the database, so that its rates hold across processes. */
async function tryBooking(endpointId: string, horizon: number, tokens: number): Promise<Turn> {
  // Null where it has neither limit.
  const takes = Prisma.sql`greatest(interval '1 minute' / "requestsPerMinute", interval '1 minute' * ${tokens}::float8 / "tokensPerMinute")`;
  const [turn] = await db().$queryRaw<Turn[]>`
    WITH booked AS (
      UPDATE "Endpoint" SET "nextCallAt" = greatest("nextCallAt", clock_timestamp()) + ${takes}
      WHERE "id" = ${endpointId}::uuid AND ${takes} IS NOT NULL
        AND "nextCallAt" <= clock_timestamp() + make_interval(secs => ${horizon / 1000})
      RETURNING "nextCallAt" - ${takes} AS "at"
    )
    SELECT ${takes} IS NULL OR EXISTS (SELECT FROM booked) AS "booked",
           (1000 * extract(epoch FROM coalesce((SELECT "at" FROM booked), "nextCallAt") - clock_timestamp()))::float8 AS "waitMs"
    FROM "Endpoint" WHERE "id" = ${endpointId}::uuid`;
  return turn ?? { booked: true, waitMs: 0 };
}

async function book(
  endpointId: string,
  horizon: number,
  tokens: number,
  signal?: AbortSignal,
): Promise<number> {
  for (;;) {
    signal?.throwIfAborted();
    const { booked, waitMs } = await tryBooking(endpointId, horizon, tokens);
    if (booked) return waitMs;
    await sleep(Math.max(1, waitMs - horizon), undefined, { signal });
  }
}

/** A process's batch calls ask one at a time, or all of them would wake and ask for every free moment. */
const lines = new Map<string, LimitFunction>();

type Pace = { limited: boolean; freeAt: number };
const paces = new Map<string, { readAt: number; pace: Promise<Pace> }>();
const paceLastsMs = 250;

async function readPace(endpointId: string): Promise<Pace> {
  const [row] = await db().$queryRaw<{ limited: boolean; waitMs: number }[]>`
    SELECT coalesce("requestsPerMinute", "tokensPerMinute") IS NOT NULL AS "limited",
      (1000 * extract(epoch FROM "nextCallAt" - clock_timestamp()))::float8 AS "waitMs"
    FROM "Endpoint" WHERE "id" = ${endpointId}::uuid`;
  return { limited: row?.limited ?? false, freeAt: Date.now() + (row?.waitMs ?? 0) };
}

/** An endpoint with no rate has nothing to book, so its calls share one recent reading of whether it is held back. */
function paceOf(endpointId: string): Promise<Pace> {
  const known = paces.get(endpointId);
  const age = Date.now() - (known?.readAt ?? 0);
  if (known && age < paceLastsMs) return known.pace;
  const fresh = readPace(endpointId);
  // Busy calls go on by the last reading until the next has come.
  const entry = { readAt: Date.now(), pace: known && age < 2 * paceLastsMs ? known.pace : fresh };
  paces.set(endpointId, entry);
  const take = (): void => {
    entry.pace = fresh;
  };
  fresh.then(take, take);
  return entry.pace;
}

/** When one call has to back off, all calls to the endpoint do. */
export async function holdBack(endpointId: string, ms: number): Promise<void> {
  await db().$executeRaw`
    UPDATE "Endpoint" SET "nextCallAt" = greatest("nextCallAt", now() + make_interval(secs => ${ms / 1000}))
    WHERE "id" = ${endpointId}::uuid`;
  paces.delete(endpointId);
}

export async function waitForTurn(
  { id }: Endpoint,
  kind: keyof typeof horizonMs,
  tokens: number,
  signal?: AbortSignal,
): Promise<void> {
  const line = lines.get(id) ?? pLimit(1);
  lines.set(id, line);
  const booking = (): Promise<number> => book(id, horizonMs[kind], tokens, signal);
  async function batchWait(): Promise<number> {
    const { limited, freeAt } = await paceOf(id);
    return limited ? line(booking) : freeAt - Date.now();
  }
  const waitMs = await (kind === "batch" ? batchWait() : booking());
  if (waitMs > 0) await sleep(waitMs, undefined, { signal });
}
