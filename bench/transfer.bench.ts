// Imports and exports pairs with the command line, on a scratch database on the server at TEST_DATABASE_URL.
// `npm run bench -- transfer 100000 1000000` names the sizes. Times are of the whole command, start-up included.

import { execFile } from "node:child_process";
import { mkdtempSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { textTable } from "@/lib/cli/text-table";
import { exportFormats } from "@/lib/domain/export-formats";
import { freezeRelease } from "@/lib/features/releases/freeze-release";
import { readConfig } from "@/lib/server/config";
import { openRuntime } from "@/lib/server/open-runtime";
import { db } from "@/lib/server/runtime";
import { scratchDatabase } from "@/test/support/scratch-database";
import { writePairs } from "./made-up-pairs";
import { scratchLab } from "./scratch-lab";

const serverUrl = process.env.TEST_DATABASE_URL;
if (!serverUrl) throw new Error("Set TEST_DATABASE_URL to a Postgres server.");
const sizes = process.argv.length > 3 ? process.argv.slice(3).map(Number) : [100_000, 1_000_000];

const tellPeak =
  'data:text/javascript,process.on("exit",()=>console.error("peak",process.resourceUsage().maxRSS))';

async function measure(count: number, folder: string, databaseUrl: string): Promise<string[][]> {
  const env = {
    ...process.env,
    DATABASE_URL: databaseUrl,
    IMPLICATA_DATA_DIR: folder,
    IMPLICATA_SECRET: "a secret for the benchmark alone!",
  };
  const rows: string[][] = [];
  async function command(label: string, file: string | null, ...args: string[]): Promise<string> {
    const began = performance.now();
    const { stdout, stderr } = await promisify(execFile)(
      process.execPath,
      ["--import", tellPeak, "bin/implicata", ...args],
      { env },
    );
    const seconds = ((performance.now() - began) / 1000).toFixed(1);
    const peak =
      Math.max(...[...stderr.matchAll(/^peak (\d+)$/gm)].map(([, kilobytes]) => Number(kilobytes))) * 1024;
    rows.push([
      count.toLocaleString("en"),
      label,
      file ? (statSync(file).size / 1e6).toFixed(0) : "",
      seconds,
      (peak / 1e6).toFixed(0),
    ]);
    console.error(rows.at(-1)?.join("  "));
    return stdout;
  }
  async function withDatabase<T>(work: () => Promise<T>): Promise<T> {
    const close = await openRuntime(readConfig(env));
    return work().finally(close);
  }

  const { actor, projectId } = await withDatabase(scratchLab);
  const csv = join(folder, "given.csv");
  await writePairs(csv, count);
  const { stored } = JSON.parse(await command("import csv", csv, "import", "pairs", csv, "--json"));
  if (stored.added !== count) throw new Error(`The import added ${stored.added} pairs of ${count}`);
  await command("start-up alone", null, "export", "phenomena", "--out", join(folder, "few.csv"));
  for (const format of exportFormats) {
    const out = join(folder, `pairs.${format}`);
    await command(`export ${format}`, out, "export", "pairs", "--out", out);
  }
  await withDatabase(async () => {
    await db().$executeRaw`UPDATE "Pair" SET "status" = 'accepted', "decidedBy" = 'admin'`;
    await freezeRelease(actor, { projectId, name: "All" });
    // Otherwise Postgres would tidy up after those two while the next command is being timed.
    await db().$executeRaw`VACUUM (ANALYZE) "Pair", "ReleaseItem"`;
  });
  await command("export a dataset folder", null, "export", "dataset", "--out", join(folder, "dataset"));
  return rows;
}

const results = [["pairs", "command", "file, MB", "seconds", "peak memory, MB"]];
for (const count of sizes) {
  const folder = mkdtempSync(join(tmpdir(), "implicata-bench-"));
  const { url, drop } = await scratchDatabase(serverUrl);
  try {
    results.push(...(await measure(count, folder, url)));
  } finally {
    await drop();
    rmSync(folder, { recursive: true, force: true });
  }
}
console.log(textTable(results));
