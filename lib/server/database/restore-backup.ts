import { createReadStream } from "node:fs";
import { pipeline } from "node:stream";
import { createGunzip } from "node:zlib";
import { DatabaseError, escapeIdentifier, type Pool, type PoolClient } from "pg";
import { message } from "@/lib/messages/message";
import { AppError } from "../errors";
import {
  type BackupSummary,
  backupHeader,
  backupLine,
  checkOf,
  hasAccounts,
  rowText,
  tablesOf,
} from "./backup-format";
import { appliedMigrations, applyMigrations, changingSchema, refuseNewer } from "./migrate";
import { secretMarkOf } from "./secret-mark";

/** `sameSecret` is false where stored keys will not open, and pseudonyms will differ. */
export type Restored = BackupSummary & { sameSecret: boolean };

const bytesAnInsert = 2_000_000;
const damaged = (path: string, cause: string): AppError =>
  new AppError("invalid", message("installation.damaged", { path, cause }));

async function* linesOf(path: string): AsyncGenerator<unknown> {
  let rest = "";
  try {
    for await (const text of pipeline(createReadStream(path), createGunzip(), () => undefined).setEncoding(
      "utf8",
    )) {
      const [first = "", ...others] = (text as string).split("\n");
      const lines = [rest + first, ...others];
      rest = lines.pop() ?? "";
      for (const line of lines) yield JSON.parse(line);
    }
  } catch (error) {
    throw damaged(path, (error as Error).message);
  }
}

/** Rows come a table at a time, so the rules between tables are lifted. Returns what puts them back, which checks each. */
async function liftRules(client: PoolClient, tables: string[]): Promise<string[]> {
  const { rows: keys } = await client.query<Record<"on" | "name" | "rule", string>>(
    `SELECT conrelid::regclass::text AS "on", quote_ident(conname) AS name, pg_get_constraintdef(oid) AS rule
     FROM pg_constraint WHERE contype = 'f' AND connamespace = current_schema()::regnamespace`,
  );
  const quoted = tables.map(escapeIdentifier);
  await client.query(
    [
      ...keys.map(({ on, name }) => `ALTER TABLE ${on} DROP CONSTRAINT ${name}`),
      ...quoted.flatMap((table) => [`ALTER TABLE ${table} DISABLE TRIGGER USER`, `DELETE FROM ${table}`]),
    ].join(";"),
  );
  return [
    ...keys.map(({ on, name, rule }) => `ALTER TABLE ${on} ADD CONSTRAINT ${name} ${rule}`),
    ...quoted.map((table) => `ALTER TABLE ${table} ENABLE TRIGGER USER`),
  ];
}

/** Returns how many rows it stored. Each table is read back and held to the check that was made with the backup. */
async function loadTables(
  client: PoolClient,
  path: string,
  lines: AsyncIterable<unknown>,
  tables: string[],
): Promise<number> {
  const wanted = new Set(tables);
  let [table, batch, bytes, total, whole]: [string, string[], number, number, boolean] = [
    "",
    [],
    0,
    0,
    false,
  ];
  async function flush(): Promise<void> {
    const quoted = escapeIdentifier(table);
    await client.query(`INSERT INTO ${quoted} SELECT * FROM unnest($1::text[]::${quoted}[])`, [batch]);
    [batch, bytes] = [[], 0];
  }

  for await (const given of lines) {
    const line = typeof given === "string" ? given : backupLine.safeParse(given).data;
    if (line === undefined) throw damaged(path, table);
    if (typeof line === "string") {
      batch.push(line);
      bytes += line.length;
      if (bytes > bytesAnInsert) await flush();
    } else if ("table" in line) {
      if (!wanted.has(line.table)) throw damaged(path, line.table);
      ({ table } = line);
    } else if ("sum" in line) {
      await flush();
      const { rows, sum } = await checkOf(client, table);
      if (rows !== line.rows || sum !== line.sum) throw damaged(path, table);
      total += rows;
      wanted.delete(table);
    } else {
      for (const [name, last] of Object.entries(line.sequences))
        await client.query("SELECT setval(to_regclass(quote_ident($1)), $2::bigint)", [name, last]);
      whole = true;
    }
  }
  if (!whole || wanted.size > 0) throw damaged(path, [...wanted][0] ?? "sequences");
  return total;
}

/** With no account there is no work. A database that is already past the backup's schema cannot take its rows. */
async function requireUnused(client: PoolClient, migrations: string[]): Promise<void> {
  const applied = await appliedMigrations(client);
  if (applied.length === 0) return;
  await client.query('LOCK TABLE "User"');
  if ((await hasAccounts(client)) || applied.some((name) => !migrations.includes(name)))
    throw new AppError("conflict", message("installation.notEmpty"));
}

/** Into a database that has no account, with all of its rows or none. An older backup keeps its schema, which the next start migrates. */
export async function restoreBackup(
  pool: Pool,
  path: string,
  folder: string,
  secret: string,
): Promise<Restored> {
  const lines = linesOf(path);
  try {
    const { data: header } = backupHeader.safeParse((await lines.next()).value);
    if (!header) throw new AppError("invalid", message("installation.notABackup", { path }));
    const { migrations, madeAt, secretMark } = header;
    refuseNewer(migrations, folder, "installation.backupNewer");
    // The schema is committed first, since Postgres takes no enum value in the transaction that adds it.
    await changingSchema(pool, (client) =>
      requireUnused(client, migrations).then(() => applyMigrations(client, folder, migrations)),
    );
    return await changingSchema(pool, async (client) => {
      await requireUnused(client, migrations);
      await client.query(rowText);
      const tables = await tablesOf(client, folder);
      const putBack = await liftRules(client, tables);
      const rows = await loadTables(client, path, lines, tables);
      await client.query([...putBack, "ANALYZE"].join(";"));
      return { madeAt, tables: tables.length, rows, sameSecret: secretMark === secretMarkOf(secret) };
    });
  } catch (error) {
    // Classes 22 and 23 are bad data. Their messages can quote a row, so only the code is passed on.
    throw error instanceof DatabaseError && /^2[23]/.test(error.code ?? "")
      ? damaged(path, `SQLSTATE ${error.code}`)
      : error;
  } finally {
    await lines.return(null);
  }
}
