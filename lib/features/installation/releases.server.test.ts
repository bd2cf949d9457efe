import { readdirSync, readFileSync } from "node:fs";
import { expect, inject, test } from "vitest";
import { migrationsOf } from "@/lib/server/config";
import { restoreBackup } from "@/lib/server/database/restore-backup";
import { openDatabase, openRuntime } from "@/lib/server/open-runtime";
import { runtime, setRuntime } from "@/lib/server/runtime";
import { headlinesOf } from "@/test/support/headlines";
import { scratchDatabase } from "@/test/support/scratch-database";
import { listReleases } from "../releases/list-releases";
import { exportReleaseReport } from "../report/export-report";

const versions = readdirSync("test/releases").flatMap((file) => /^(.*)\.json$/.exec(file)?.[1] ?? []);

test("the first release's backup is kept", () => expect(versions).toContain("0.1.0"));

test.for(versions)(
  "the demo project that release %s stored opens whole, with the same figures",
  async (version, { onTestFinished }) => {
    const { rows, actor, projectId, headlines } = JSON.parse(
      readFileSync(`test/releases/${version}.json`, "utf8"),
    );
    const [usual, { url, drop }] = [runtime(), await scratchDatabase(inject("template").serverUrl)];
    onTestFinished(drop);
    const config = { ...usual.config, databaseUrl: url };
    const { pool, close } = await openDatabase(config);
    expect(
      await restoreBackup(
        pool,
        `test/releases/${version}.jsonl.gz`,
        migrationsOf(config),
        usual.secret,
      ).finally(close),
    ).toMatchObject({ rows });

    const closeRuntime = await openRuntime(config);
    try {
      expect(await headlinesOf(actor, projectId)).toEqual(headlines);
      const [{ id: releaseId }] = await listReleases(actor, { projectId });
      expect((await exportReleaseReport(actor, { projectId, releaseId })).body).toContain("<svg");
    } finally {
      await closeRuntime();
      setRuntime(usual);
    }
  },
);
