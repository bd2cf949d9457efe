// What the benchmarks of runs share: a database of their own, a released set of pairs, and real worker processes.

import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { PairContent } from "@/lib/domain/pair";
import { importPairs } from "@/lib/features/pairs/import-pairs";
import { insertProject } from "@/lib/features/projects/insert-project";
import { freezeRelease } from "@/lib/features/releases/freeze-release";
import { readConfig } from "@/lib/server/config";
import { openRuntime } from "@/lib/server/open-runtime";
import { db, runtime, transaction } from "@/lib/server/runtime";
import { scratchDatabase } from "@/test/support/scratch-database";

export type ScratchLab = { actor: { userId: string; sessionVersion: number }; projectId: string };

/** Closes the database while `work` runs, as the embedded one needs if another process is to open it. */
type Reopen = (work: () => Promise<void>) => Promise<void>;

/** Opens a new database, on the server at TEST_DATABASE_URL unless it is embedded, and drops it afterwards. */
export async function onScratchDatabase<T>(
  work: (folder: string, reopen: Reopen) => Promise<T>,
  embedded = false,
): Promise<T> {
  const serverUrl = process.env.TEST_DATABASE_URL;
  if (!embedded && !serverUrl) throw new Error("Set TEST_DATABASE_URL to a Postgres server.");
  const folder = mkdtempSync(join(tmpdir(), "implicata-bench-"));
  const database = serverUrl && !embedded ? await scratchDatabase(serverUrl) : null;
  const secret = "a secret for the benchmark alone!";
  const config = readConfig({
    DATABASE_URL: database?.url,
    IMPLICATA_DATA_DIR: folder,
    IMPLICATA_SECRET: secret,
  });
  let close = await openRuntime(config);
  try {
    return await work(folder, async (meanwhile) => {
      await close();
      await meanwhile().finally(async () => {
        close = await openRuntime(config);
      });
    });
  } finally {
    await close();
    await database?.drop();
    rmSync(folder, { recursive: true, force: true });
  }
}

/** For a process that is to use the open database. */
export function labEnv(): NodeJS.ProcessEnv {
  const { config, secret } = runtime();
  return {
    ...process.env,
    NODE_ENV: "production",
    DATABASE_URL: config.databaseUrl ?? "",
    IMPLICATA_ROOT: config.root,
    IMPLICATA_DATA_DIR: config.dataDir,
    IMPLICATA_SECRET: secret,
  };
}

export async function scratchLab(): Promise<ScratchLab> {
  const { id: userId, sessionVersion } =
    (await db().user.findFirst({ where: { isOwner: true } })) ??
    (await db().user.create({ data: { email: "bench@example.org", name: "Benchmark", isOwner: true } }));
  const project = { name: "Benchmark", simulated: false, userId, roles: ["admin"] } as const;
  const { id: projectId } = await transaction((tx) => insertProject(tx, project));
  return { actor: { userId, sessionVersion }, projectId };
}

/** No two make the same prompt. Each takes six calls: a question, a reply, and four verdicts. */
export const numberedPairs = (count: number): PairContent[] =>
  Array.from({ length: count }, (_, n) => ({
    context: `Office ${n} is cold, and Ann has been shivering at her desk since lunch. Ben sits by the open window.`,
    prompt_for_understanding: "What does Ann mean by “Is that window stuck?”",
    options: ["She asks about repairs", "She wants it closed", "She makes a joke", "She wants more air"],
    answer: 1,
    prompt_for_generation: "You are Ann. Ask Ben to close the window without giving him an order.",
    reference: ["Would you mind if we had the window shut for a bit?"],
    phenomenon: ["indirect speech act"],
    language: "en",
  }));

export const asJsonLines = (rows: object[]): string => rows.map((row) => JSON.stringify(row)).join("\n");

export async function releaseOf({ actor, projectId }: ScratchLab, pairs: PairContent[]): Promise<string> {
  const file = { fileName: "pairs.jsonl", bytes: new TextEncoder().encode(asJsonLines(pairs)) };
  await importPairs(actor, { projectId, ...file, mapping: { answersFrom: 0 }, accept: true });
  return (await freezeRelease(actor, { projectId, name: "All" })).releaseId;
}

export async function workerProcess(): Promise<ChildProcess> {
  const main = join(runtime().config.root, "dist", "main.js");
  const worker = spawn(process.execPath, [main, "worker"], {
    env: labEnv(),
    stdio: ["ignore", "pipe", "inherit"],
  });
  await once(worker.stdout, "data");
  return worker;
}

export async function ended(child: ChildProcess, signal: NodeJS.Signals = "SIGTERM"): Promise<void> {
  if (child.exitCode !== null || child.signalCode !== null) return;
  child.kill(signal);
  await once(child, "exit");
}
