// An endpoint's calls at once are shared out among the processes that are calling it. Each holds its share by a
// lease, so a call itself costs no query.
import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import type { Endpoint } from "@/lib/server/generated/client";
import { logError } from "@/lib/server/log";
import { type Runtime, runtime, takeTurn, transaction } from "@/lib/server/runtime";

const leaseMs = 10_000;
const renewEveryMs = 400;

/** Records that `holder` may still be using `inUse` places, and gives how many it may use from now on. */
function renew(endpointId: string, holder: string, inUse: number): Promise<number> {
  return transaction(async (tx) => {
    await takeTurn(tx, `places:${endpointId}`);
    const [row] = await tx.$queryRaw<{ granted: number }[]>`
      WITH lapsed AS (
        DELETE FROM "EndpointShare" WHERE "endpointId" = ${endpointId}::uuid AND "holder" <> ${holder}::uuid AND "heldUntil" < now()
      ), share AS (
        SELECT greatest(0, least(ceil(e."concurrency" / (1.0 + count(s.*))), e."concurrency" - coalesce(sum(s."places"), 0)))::int AS "granted"
        FROM "Endpoint" e LEFT JOIN "EndpointShare" s ON s."endpointId" = e."id" AND s."holder" <> ${holder}::uuid AND s."heldUntil" >= now()
        WHERE e."id" = ${endpointId}::uuid GROUP BY e."id"
      ), held AS (
        INSERT INTO "EndpointShare" SELECT ${endpointId}::uuid, ${holder}::uuid, greatest("granted", ${inUse}::int),
          now() + make_interval(secs => ${leaseMs / 1000}) FROM share
        ON CONFLICT ("endpointId", "holder") DO UPDATE SET "places" = excluded."places", "heldUntil" = excluded."heldUntil"
      )
      SELECT "granted" FROM share`;
    // An endpoint that has been removed has no limit left to keep.
    return row?.granted ?? 1;
  });
}

export class Places {
  #limit = 0;
  #validUntil = 0;
  #active = 0;
  #holding = false;
  readonly #waiting = new Set<() => void>();
  readonly #holder = randomUUID();

  constructor(
    readonly endpointId: string,
    readonly owner: Runtime,
  ) {}

  async run<T>(concurrency: number, work: () => Promise<T>, signal: AbortSignal): Promise<T> {
    signal.throwIfAborted();
    await new Promise<void>((resolve, reject) => {
      const giveUp = (): void => {
        this.#waiting.delete(start);
        reject(signal.reason);
      };
      const start = (): void => {
        signal.removeEventListener("abort", giveUp);
        resolve();
      };
      signal.addEventListener("abort", giveUp, { once: true });
      this.#waiting.add(start);
      // With the embedded database there is one process, and nothing to share.
      if (!this.owner.config.databaseUrl) [this.#limit, this.#validUntil] = [concurrency, Infinity];
      else if (!this.#holding) void this.#hold();
      this.#admit();
    });
    try {
      return await work();
    } finally {
      this.#active--;
      this.#admit();
    }
  }

  #admit(): void {
    for (const start of this.#waiting) {
      if (this.#active >= this.#limit || Date.now() > this.#validUntil) return;
      this.#waiting.delete(start);
      this.#active++;
      start();
    }
  }

  /** A smaller share is given up only once the calls that used it have ended. */
  async #hold(): Promise<void> {
    this.#holding = true;
    while (this.#active + this.#waiting.size > 0) {
      const asked = Date.now();
      try {
        this.#limit = await renew(this.endpointId, this.#holder, Math.max(this.#active, this.#limit));
        this.#validUntil = asked + leaseMs;
      } catch (error) {
        logError("sharing an endpoint", error);
      }
      this.#admit();
      await sleep(renewEveryMs, undefined, { ref: this.#waiting.size > 0 });
    }
    this.#limit = 0;
    // If this fails, as when the process is stopping, the lease runs out by itself.
    await this.owner.prisma.endpointShare
      .deleteMany({ where: { holder: this.#holder } })
      .catch(() => undefined);
    this.#holding = false;
    if (this.#waiting.size > 0) void this.#hold();
  }
}

const all = new WeakMap<Runtime, Map<string, Places>>();

/** All jobs in this process share these. */
export function placesAt({ id }: Endpoint): Places {
  const owner = runtime();
  const own = all.get(owner) ?? new Map<string, Places>();
  const places = own.get(id) ?? new Places(id, owner);
  all.set(owner, own.set(id, places));
  return places;
}
