import { createHash, randomUUID } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Pool } from "pg";
import { message } from "@/lib/messages/message";
import { AppError } from "../errors";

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

/**
 * Applies the committed migrations, all or none, and records them as Prisma does. Prisma's own
 * command needs an engine that it downloads, which a closed network does not allow.
 */
export async function migrate(pool: Pool, folder: string): Promise<void> {
  const names = readdirSync(folder)
    .filter((name) => /^\d+_/.test(name))
    .sort();
  const client = await pool.connect();
  try {
    await client.query("BEGIN");
    await client.query("SELECT pg_advisory_xact_lock($1)", [prismaLock]);
    await client.query(ledger);
    const { rows } = await client.query<{ name: string }>(
      "SELECT migration_name AS name FROM _prisma_migrations WHERE finished_at IS NOT NULL",
    );
    const applied = rows.map((row) => row.name);
    const unknown = applied.find((name) => !names.includes(name));
    if (unknown) throw new AppError("conflict", message("errors.databaseNewer", { migration: unknown }));

    for (const name of names.filter((name) => !applied.includes(name))) {
      const sql = readFileSync(join(folder, name, "migration.sql"), "utf8");
      await client.query(sql);
      await client.query(
        `INSERT INTO _prisma_migrations (id, checksum, migration_name, finished_at, applied_steps_count)
         VALUES ($1, $2, $3, clock_timestamp(), 1)`,
        [randomUUID(), createHash("sha256").update(sql).digest("hex"), name],
      );
    }
    await client.query("COMMIT");
  } catch (error) {
    await client.query("ROLLBACK");
    throw error;
  } finally {
    client.release();
  }
}
