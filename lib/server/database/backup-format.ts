// A backup is gzipped JSON Lines: a header; for each table its name, its rows and its check; and a footer.
// A row is Postgres's own text for it, which every version reads back exactly.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { escapeIdentifier, type Pool, type PoolClient } from "pg";
import { z } from "zod";
import { appliedMigrations } from "./migrate";

export const backupHeader = z.object({
  format: z.literal("implicata-backup"),
  version: z.literal(1),
  madeAt: z.string(),
  migrations: z.array(z.string()),
  secretMark: z.string(),
});

const tableCheck = z.object({ rows: z.number(), sum: z.string() });
export type TableCheck = z.output<typeof tableCheck>;

export const backupLine = z.union([
  z.string(),
  z.object({ table: z.string() }),
  tableCheck,
  z.object({ sequences: z.record(z.string(), z.string().regex(/^\d+$/)) }),
]);

export type BackupSummary = { madeAt: string; tables: number; rows: number };

/** So that a row has the same text on any server. */
export const rowText =
  "SET LOCAL DateStyle = 'ISO, MDY'; SET LOCAL extra_float_digits = 1; SET LOCAL bytea_output = 'hex'";

/**
 * All that holds a lab's work. Tables that no migration made are somebody else's. Kept figures, budgets' tickets and running
 * processes' shares of an endpoint, are made again.
 */
export async function tablesOf(client: PoolClient, folder: string): Promise<string[]> {
  const sql = (await appliedMigrations(client)).map((name) =>
    readFileSync(join(/*turbopackIgnore: true*/ folder, name, "migration.sql"), "utf8"),
  );
  const made = [...sql.join().matchAll(/(?:CREATE TABLE|RENAME TO) "(\w+)"/g)].map(([, name]) => name);
  const { rows } = await client.query<{ name: string }>(
    `SELECT tablename AS name FROM pg_tables WHERE schemaname = current_schema() AND tablename = ANY ($1)
     AND tablename NOT IN ('KeptWork', 'EndpointShare', 'BudgetRoom') ORDER BY tablename COLLATE "C"`,
    [made],
  );
  return rows.map(({ name }) => name);
}

export async function hasAccounts(client: Pool | PoolClient): Promise<boolean> {
  return (
    (await appliedMigrations(client)).length > 0 &&
    (await client.query('SELECT FROM "User" LIMIT 1')).rows.length > 0
  );
}

/** A sum of the rows' hashes, which no order of rows changes. */
export async function checkOf(client: PoolClient, table: string): Promise<TableCheck> {
  const { rows } = await client.query(
    `SELECT count(*)::float8 AS rows, coalesce(sum(('x' || left(encode(sha256(convert_to((t.*)::text, 'UTF8')), 'hex'), 15))::bit(60)::bigint), 0)::text AS sum
     FROM ${escapeIdentifier(table)} t`,
  );
  return tableCheck.parse(rows[0]);
}
