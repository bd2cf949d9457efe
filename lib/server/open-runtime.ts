import { mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { setFlagsFromString } from "node:v8";
import { PrismaPg } from "@prisma/adapter-pg";
import { LRUCache } from "lru-cache";
import { Piscina } from "piscina";
import { message } from "@/lib/messages/message";
import { render } from "@/lib/messages/render";
import type { Config } from "./config";
import { migrationsOf } from "./config";
import { openEmbedded } from "./database/embedded";
import { watchLending } from "./database/lending";
import { appliedMigrations, migrate, migrationsIn, refuseNewer } from "./database/migrate";
import type { Database } from "./database/pool";
import { isOtherSecret, recordSecret } from "./database/secret-mark";
import { openServer } from "./database/server";
import { writeBackup } from "./database/write-backup";
import { AppError } from "./errors";
import { PrismaClient } from "./generated/client";
import { loadSecret } from "./instance-secret";
import { logError, logEvent } from "./log";
import { startQueue } from "./queue";
import { requestMetrics } from "./request-metrics";
import { setRuntime } from "./runtime";

type Role = "web" | "worker" | "command";

export const openDatabase = (config: Config): Promise<Database> =>
  config.databaseUrl ? openServer(config.databaseUrl) : openEmbedded(config);

/**
 * The embedded database may be a lab's only copy, and is backed up first. A server has an operator and backups of its own,
 * and may be in use by the older release, so no passing command upgrades it.
 */
async function prepareUpgrade(config: Config, { pool }: Database, secret: string, role: Role): Promise<void> {
  const applied = await appliedMigrations(pool);
  refuseNewer(applied, migrationsOf(config));
  const next = migrationsIn(migrationsOf(config)).find((name) => !applied.includes(name));
  if (applied.length === 0 || !next) return;
  if (config.databaseUrl && role === "command")
    throw new AppError("conflict", message("errors.databaseOlder", { migration: next }));
  if (config.databaseUrl) return;
  const folder = join(config.dataDir, "backups");
  mkdirSync(folder, { recursive: true });
  const path = join(folder, `before-${next}.jsonl.gz`);
  await writeBackup(pool, path, migrationsOf(config), secret);
  logEvent("backed up before an upgrade", { path });
}

/** Opens and migrates the database, and makes it this process's. Returns what closes it again. */
export async function openRuntime(config: Config, role: Role = "worker"): Promise<() => Promise<void>> {
  // With memory to spare, V8 lets a heap grow to four times what is in use before it collects.
  setFlagsFromString("--heap-growing-percent=75");
  const [secret, servesPages] = [loadSecret(config), role === "web"];
  const database = await openDatabase(config);
  try {
    await prepareUpgrade(config, database, secret, role);
    await migrate(database.pool, migrationsOf(config));
    if (await isOtherSecret(database.pool, secret)) {
      const warning = render(message("errors.otherSecret"));
      if (role === "command") console.error(`warning: ${warning}`);
      else logError("checking the secret", warning);
    }
    if (servesPages) await recordSecret(database.pool, secret);
    const prisma = new PrismaClient({
      adapter: new PrismaPg(database.pool),
    });
    // pg-boss fails when two processes create its tables at once.
    const queue = await database.alone(() => startQueue(database.pool));
    const threads = new Piscina({
      // An annotator's request goes ahead of a bootstrap.
      niceIncrement: 10,
      filename: servesPages ? join(config.root, "dist", "statistics.thread.js") : null,
      minThreads: servesPages ? 2 : 0,
      maxThreads: 2,
      idleTimeout: 60_000,
    });
    const fileThreads = new Piscina({
      niceIncrement: 10,
      minThreads: 0,
      maxThreads: 4,
      idleTimeout: 30_000,
    });
    setRuntime({
      config,
      secret,
      prisma,
      pool: database.pool,
      lending: watchLending(database.pool),
      loans: new WeakMap(),
      statementNames: new Map(),
      requests: requestMetrics(),
      queue,
      threads,
      fileThreads,
      build: readFileSync(join(config.root, "dist", ".stamp"), "utf8"),
      kept: new LRUCache({ maxSize: 100_000_000, max: 2000 }),
      underWay: new Map(),
    });
    return async () => {
      await queue.stop({ graceful: false, wait: true });
      await Promise.all([threads.destroy(), fileThreads.destroy()]);
      await prisma.$disconnect();
      await database.close();
      setRuntime(undefined);
    };
  } catch (error) {
    await database.close();
    throw error;
  }
}
