import {
  cpSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";
import { expect, inject, onTestFinished, test } from "vitest";
import { migrationsOf } from "@/lib/server/config";
import { restoreBackup } from "@/lib/server/database/restore-backup";
import { recordSecret, secretMarkOf } from "@/lib/server/database/secret-mark";
import { openDatabase } from "@/lib/server/open-runtime";
import { db, runtime } from "@/lib/server/runtime";
import { outcome } from "@/test/support/outcome";
import { addPairs, pair } from "@/test/support/pairs";
import { newLab } from "@/test/support/people";
import { startCli } from "@/test/support/processes";
import { queryAt, scratchDatabase } from "@/test/support/scratch-database";
import { createDemoProject } from "../demo/create-demo-project";
import { backUp } from "./back-up";

function folder() {
  const made = mkdtempSync(join(tmpdir(), "implicata-backup-"));
  onTestFinished(() => rmSync(made, { recursive: true, force: true }));
  return made;
}

const embedded = () => ({
  ...runtime().config,
  databaseUrl: null,
  dataDir: folder(),
  secret: runtime().secret,
});
async function emptyServer() {
  const { url, drop } = await scratchDatabase(inject("template").serverUrl);
  onTestFinished(drop);
  return { ...embedded(), databaseUrl: url };
}
const cli = (config, ...args) => startCli(config, ...args, "--json").ended;
const linesOf = (path) => gunzipSync(readFileSync(path)).toString().trimEnd().split("\n");
const rowsOf = (path) =>
  linesOf(path)
    .filter((line) => line.startsWith('"') && !line.includes("backup.made"))
    .sort();

test("a whole lab goes from a server to the embedded database and back, row for row, with its rules and counters", async () => {
  const lab = await newLab();
  await addPairs(lab, [
    pair(1, { context: 'Quotes " and \\ and (brackets),\n\ta line\u2028break, 冷 and 😀' }),
  ]);
  await db().$executeRaw`CREATE TABLE scratch (id serial)`;
  await db().$executeRaw`INSERT INTO scratch DEFAULT VALUES`;
  await createDemoProject(lab.admin, {});
  const [first, second, third] = ["1", "2", "3"].map((name) => join(folder(), `${name}.jsonl.gz`));
  const made = await backUp("system", { path: first });
  expect(made.rows).toBeGreaterThan(5000);

  const [laptop, server] = [embedded(), await emptyServer()];
  expect(JSON.parse((await cli(laptop, "restore", first)).stdout)).toEqual({ ...made, sameSecret: true });
  expect((await cli(laptop, "backup", second)).code).toBe(0);
  expect(
    await cli({ ...server, secret: "another secret, of thirty-two characters" }, "restore", second),
  ).toMatchObject({ code: 0, stderr: expect.stringContaining("another secret") });
  await cli(server, "backup", third);
  expect(rowsOf(third)).toEqual(rowsOf(first));

  const rules =
    "SELECT (SELECT count(*) FROM pg_constraint WHERE connamespace = 'public'::regnamespace) AS keys, (SELECT count(*) FROM pg_trigger WHERE NOT tgisinternal AND tgenabled = 'O') AS triggers";
  await db().$executeRaw`DROP TABLE scratch`;
  expect(await queryAt(server.databaseUrl, rules)).toEqual(
    await queryAt(runtime().config.databaseUrl, rules),
  );
  const fresh = `SELECT nextval(pg_get_serial_sequence('"Rating"', 'id')) > (SELECT max("id") FROM "Rating") AS fresh`;
  expect(await queryAt(server.databaseUrl, fresh)).toEqual([{ fresh: true }]);
  expect(await cli(server, "restore", first)).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("replaces nothing"),
  });
}, 300_000);

test("a backup that is cut short, altered, newer or no backup restores nothing, and says why", async () => {
  await addPairs(await newLab(), [pair(77)]);
  const path = join(folder(), "whole.jsonl.gz");
  await backUp("system", { path });
  const lines = linesOf(path);
  const packed = (some) => gzipSync(`${some.join("\n")}\n`);
  const config = await emptyServer();
  expect(await cli(config, "backup", `${path}.empty`)).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("nothing to back up"),
  });
  const { pool, close } = await openDatabase(config);
  const header = JSON.parse(lines[0]);

  for (const [bytes, why] of [
    [readFileSync(path).subarray(0, -20), "damaged"],
    [packed(lines.slice(0, -1)), "damaged"],
    [packed(lines.map((line) => line.replace("Office 77", "Office 78"))), "damaged"],
    [
      packed([JSON.stringify({ ...header, migrations: [...header.migrations, "2099_later"] })]),
      "backupNewer",
    ],
    [packed(["{}"]), "notABackup"],
    [Buffer.from("id,context"), "damaged"],
  ]) {
    writeFileSync(`${path}.bad`, bytes);
    expect(await outcome(restoreBackup(pool, `${path}.bad`, migrationsOf(config), "secret"))).toBe(
      `installation.${why}`,
    );
    expect((await pool.query('SELECT FROM "User"')).rows).toEqual([]);
  }
  expect(await outcome(restoreBackup(pool, path, migrationsOf(config), "secret"))).toBe("ok");
  await close();
});

/** The root of a release that has one more migration. */
function laterRelease(older) {
  const root = folder();
  symlinkSync(join(older.root, "dist"), join(root, "dist"));
  cpSync(migrationsOf(older), join(root, "prisma", "migrations"), { recursive: true });
  mkdirSync(join(root, "prisma", "migrations", "29990101000000_later"));
  writeFileSync(
    join(root, "prisma", "migrations", "29990101000000_later", "migration.sql"),
    'CREATE TABLE "Later" ()',
  );
  return root;
}

test("no command upgrades a server that an older release may be using", async () => {
  const { config } = runtime();
  expect(await cli({ ...config, root: laterRelease(config) }, "doctor")).toMatchObject({
    code: 2,
    stdout: expect.stringContaining("from an older release"),
  });
  expect(await queryAt(config.databaseUrl, `SELECT to_regclass('"Later"') AS made`)).toEqual([
    { made: null },
  ]);
});

test("a command under another secret than the app's says so, and its backup is marked with the app's", async () => {
  await newLab();
  const { config, pool, secret } = runtime();
  const stranger = { ...config, secret: "another secret, of thirty-two characters" };
  await recordSecret(pool, stranger.secret);
  await recordSecret(pool, secret);
  async function examined(under) {
    const { stdout, stderr } = await cli(under, "doctor");
    return [JSON.parse(stdout).checks.find(({ check }) => check === "secret").state, stderr];
  }
  expect(await examined(config)).toEqual(["ok", ""]);
  expect(await examined(stranger)).toEqual(["failed", expect.stringContaining("pseudonyms will differ")]);
  const path = join(folder(), "nightly.jsonl.gz");
  await cli(stranger, "backup", path);
  expect(JSON.parse(linesOf(path)[0]).secretMark).toBe(secretMarkOf(secret));
});

test("an upgrade backs the embedded database up first, and the older release then refuses it but opens the backup", async () => {
  const older = embedded();
  const root = laterRelease(older);

  expect((await cli(older, "doctor")).code).toBe(0);
  expect((await cli({ ...older, root }, "doctor")).code).toBe(0);
  const backups = join(older.dataDir, "backups");
  expect(readdirSync(backups)).toEqual(["before-29990101000000_later.jsonl.gz"]);
  expect(await cli(older, "doctor")).toMatchObject({
    code: 2,
    stdout: expect.stringContaining("29990101000000_later"),
  });
  expect((await cli(await emptyServer(), "restore", join(backups, readdirSync(backups)[0]))).code).toBe(0);
}, 300_000);
