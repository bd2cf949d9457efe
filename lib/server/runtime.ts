import type { LRUCache } from "lru-cache";
import type { Pool } from "pg";
import type PgBoss from "pg-boss";
import type { Piscina } from "piscina";
import type { Config } from "./config";
import type { Lending, Loan } from "./database/lending";
import type { Prisma, PrismaClient } from "./generated/client";
import type { RequestMetrics } from "./request-metrics";

/** What a process has exactly one of. */
export type Runtime = {
  config: Config;
  secret: string;
  prisma: PrismaClient;
  /** Beneath Prisma, for backups and prepared queries. */
  pool: Pool;
  lending: Lending;
  /** Each transaction's connection. */
  loans: WeakMap<Db, Loan>;
  statementNames: Map<string, string>;
  requests: RequestMetrics;
  queue: PgBoss;
  threads: Piscina;
  /** For imports and exports, which can take minutes and must not keep a dashboard waiting. */
  fileThreads: Piscina;
  /** Changes with any edit to the code in `lib`. */
  build: string;
  kept: LRUCache<string, { value: unknown }>;
  underWay: Map<string, Promise<unknown>>;
};

// Next bundles its own copy of these modules, so the runtime is shared through the global object.
const slot = Symbol.for("implicata.runtime");
const globals = globalThis as { [slot]?: Runtime };

export function setRuntime(value: Runtime | undefined): void {
  globals[slot] = value;
}

export function runtime(): Runtime {
  const value = globals[slot];
  if (!value) throw new Error("The database is not open. Start the app with `implicata serve`.");
  return value;
}

export type Db = Prisma.TransactionClient;

export function db(): Db {
  return runtime().prisma;
}

/**
 * Inside `work`, use only the client that it is given, and call no model: the embedded database
 * has a single connection, which the transaction holds.
 */
export function transaction<T>(work: (tx: Db) => Promise<T>, minutes = 10): Promise<T> {
  const { prisma, lending, loans } = runtime();
  const loan: Loan = {};
  const noted = (tx: Db): Promise<T> => {
    loans.set(tx, loan);
    return work(tx);
  };
  return lending(loan, () => prisma.$transaction(noted, { maxWait: 600_000, timeout: minutes * 60_000 }));
}

/** Makes transactions that name the same key take turns. */
export async function takeTurn(tx: Db, key: string): Promise<void> {
  await tx.$executeRaw`SELECT pg_advisory_xact_lock(hashtextextended(${key}, 0))`;
}
