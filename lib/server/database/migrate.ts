import { createHash, randomUUID } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Pool, PoolClient } from "pg";
import { type MessageKey, message } from "@/lib/messages/message";
import { AppError } from "../errors";
import { inTransaction } from "./pool";

const ledger = `CREATE TABLE IF NOT EXISTS _prisma_migrations (
  id VARCHAR(36) PRIMARY KEY NOT NULL,
  checksum VARCHAR(64) NOT NULL,
  finished_at TIMESTAMPTZ,
  migration_name VARCHAR(255) NOT NULL,
  logs TEXT,
  rolled_back_at TIMESTAMPTZ,
  started_at TIMESTAMPTZ NOT NULL DEFAULT now(),
  applied_steps_count INTEGER NOT NULL DEFAULT 0
)`;

/** The advisory lock that Prisma's own migrate commands take. */
const prismaLock = 72707369;

export function migrationsIn(folder: string): string[] {
  return readdirSync(/*turbopackIgnore: true*/ folder)
    .filter((name) => /^\d+_/.test(name))
    .sort();
}

/** None in a database that Implicata has never opened. */
export async function appliedMigrations(client: Pool | PoolClient): Promise<string[]> {
  const { rows: found } = await client.query(
    "SELECT FROM pg_class WHERE oid = to_regclass('_prisma_migrations')",
  );
  if (found.length === 0) return [];
  const { rows } = await client.query<{ name: string }>(
    "SELECT migration_name AS name FROM _prisma_migrations WHERE finished_at IS NOT NULL",
  );
  return rows.map(({ name }) => name).sort();
}

/** What a newer release wrote must never be touched by this one. */
export function refuseNewer(
  migrations: string[],
  folder: string,
  key: MessageKey = "errors.databaseNewer",
): void {
  const known = migrationsIn(folder);
  const unknown = migrations.find((name) => !known.includes(name));
  if (unknown) throw new AppError("conflict", message(key, { migration: unknown }));
}

/** Applies those of `names` that are missing, and records them as Prisma does. */
export async function applyMigrations(client: PoolClient, folder: string, names: string[]): Promise<void> {
  await client.query(ledger);
  const applied = await appliedMigrations(client);
  refuseNewer(applied, folder);
  for (const name of names.filter((name) => !applied.includes(name))) {
    const sql = readFileSync(join(folder, name, "migration.sql"), "utf8");
    await client.query(sql);
    await client.query(
      `INSERT INTO _prisma_migrations (id, checksum, migration_name, finished_at, applied_steps_count)
       VALUES ($1, $2, $3, clock_timestamp(), 1)`,
      [randomUUID(), createHash("sha256").update(sql).digest("hex"), name],
    );
  }
}

/** All or nothing, while no other process changes the schema. */
export function changingSchema<T>(pool: Pool, work: (client: PoolClient) => Promise<T>): Promise<T> {
  return inTransaction(pool, "BEGIN", async (client) => {
    await client.query("SELECT pg_advisory_xact_lock($1)", [prismaLock]);
    return work(client);
  });
}

/** Applies the committed migrations. Prisma's own command needs an engine that it downloads, which a closed network does not allow. */
export function migrate(pool: Pool, folder: string): Promise<void> {
  return changingSchema(pool, (client) => applyMigrations(client, folder, migrationsIn(folder)));
}
