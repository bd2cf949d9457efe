import { createWriteStream } from "node:fs";
import { open, rename, rm } from "node:fs/promises";
import { pipeline } from "node:stream/promises";
import { createGzip } from "node:zlib";
import { escapeIdentifier, type Pool, type PoolClient } from "pg";
import { message } from "@/lib/messages/message";
import { AppError } from "../errors";
import { type BackupSummary, checkOf, rowText, tablesOf } from "./backup-format";
import { appliedMigrations, refuseNewer } from "./migrate";
import { inTransaction } from "./pool";
import { markInUse, secretMarkOf } from "./secret-mark";

const bytesAFetch = 4_000_000;
const line = (value: unknown): string => `${JSON.stringify(value)}\n`;

async function* rowsOf(client: PoolClient, table: string): AsyncGenerator<string> {
  await client.query(
    `DECLARE backup NO SCROLL CURSOR FOR SELECT (t.*)::text AS row FROM ${escapeIdentifier(table)} t`,
  );
  // A row can be a few bytes or a megabyte, so each fetch is sized by the last.
  for (let count = 8; ; ) {
    const { rows } = await client.query<{ row: string }>(`FETCH ${count} FROM backup`);
    if (rows.length === 0) break;
    const text = rows.map(({ row }) => line(row)).join("");
    count = Math.max(1, Math.min(4 * count, 5000, Math.floor((bytesAFetch * rows.length) / text.length)));
    yield text;
  }
  await client.query("CLOSE backup");
}

/** One moment of the whole database, taken while work goes on. The file gets its name only once it is whole and on the disk. */
export function writeBackup(
  pool: Pool,
  path: string,
  folder: string,
  secret: string,
): Promise<BackupSummary> {
  return inTransaction(pool, "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY", async (client) => {
    await client.query(rowText);
    refuseNewer(await appliedMigrations(client), folder);
    const tables = await tablesOf(client, folder);
    const summary = { madeAt: new Date().toISOString(), tables: tables.length, rows: 0 };

    async function* lines(): AsyncGenerator<string> {
      const migrations = await appliedMigrations(client);
      yield line({
        format: "implicata-backup",
        version: 1,
        madeAt: summary.madeAt,
        migrations,
        secretMark: (await markInUse(client)) ?? secretMarkOf(secret),
      });
      for (const table of tables) {
        yield line({ table });
        yield* rowsOf(client, table);
        const check = await checkOf(client, table);
        summary.rows += check.rows;
        yield line(check);
      }
      const { rows } = await client.query<{ name: string; last: string }>(
        "SELECT sequencename AS name, last_value::text AS last FROM pg_sequences WHERE schemaname = current_schema() AND last_value IS NOT NULL",
      );
      yield line({ sequences: Object.fromEntries(rows.map(({ name, last }) => [name, last])) });
    }

    const draft = `${path}.part`;
    try {
      await pipeline(lines(), createGzip(), createWriteStream(draft, { mode: 0o600 }));
      const file = await open(draft, "r+");
      await file.sync().finally(() => file.close());
      await rename(draft, path);
    } catch (error) {
      await rm(draft, { force: true }).catch(() => undefined);
      const { syscall, code = "" } = error as NodeJS.ErrnoException;
      throw syscall ? new AppError("invalid", message("report.errors.cannotWrite", { path, code })) : error;
    }
    return summary;
  });
}
