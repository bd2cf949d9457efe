import { cpSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, inject, onTestFinished, test } from "vitest";
import { outcome } from "@/test/support/outcome";
import { startCli } from "@/test/support/processes";
import { queryAt, scratchDatabase } from "@/test/support/scratch-database";
import { runtime } from "../runtime";
import { sha256 } from "../sha256";
import { migrate } from "./migrate";
import { openServer } from "./server";

const migrations = () => join(runtime().config.root, "prisma", "migrations");

async function emptyDatabase() {
  const { url, drop } = await scratchDatabase(inject("template").serverUrl);
  onTestFinished(drop);
  return { url, config: { ...runtime().config, databaseUrl: url } };
}

async function poolAt(url) {
  const { pool, close } = await openServer(url);
  onTestFinished(close);
  return pool;
}

test("processes that start together on an empty database all come up, and record each migration once", async () => {
  const { url, config } = await emptyDatabase();
  await Promise.all([1, 2, 3].map(() => startCli(config, "worker").ready()));
  const committed = readdirSync(migrations())
    .filter((name) => name !== "migration_lock.toml")
    .map((name) => ({ name, checksum: sha256(readFileSync(join(migrations(), name, "migration.sql"))) }));
  expect(
    await queryAt(url, "SELECT migration_name AS name, checksum FROM _prisma_migrations ORDER BY 1"),
  ).toEqual(committed);
});

test("migrations that race are applied once", async () => {
  const pool = await poolAt((await emptyDatabase()).url);
  await Promise.all([1, 2, 3, 4].map(() => migrate(pool, migrations())));
  const { rows } = await pool.query(
    "SELECT DISTINCT count(*)::int FROM _prisma_migrations GROUP BY migration_name",
  );
  expect(rows).toEqual([{ count: 1 }]);
});

test("a failed upgrade changes nothing, and a finished one shuts the older release out", async () => {
  const pool = await poolAt(runtime().config.databaseUrl);
  const newer = join(runtime().config.dataDir, "migrations");
  cpSync(migrations(), newer, { recursive: true });
  mkdirSync(join(newer, "99990101000000_future"));
  const upgrade = (sql) => {
    writeFileSync(join(newer, "99990101000000_future", "migration.sql"), sql);
    return migrate(pool, newer);
  };
  await expect(upgrade("CREATE TABLE future (); SELECT 1 / 0")).rejects.toThrow("division by zero");
  expect(await outcome(migrate(pool, migrations()))).toBe("ok");
  await upgrade("CREATE TABLE future ()");
  expect(await outcome(migrate(pool, migrations()))).toBe("errors.databaseNewer");
  expect(await startCli(runtime().config, "worker").ended).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("newer release"),
  });
});
