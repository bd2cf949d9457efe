import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { backUpDatabase } from "@/lib/features/installation/back-up";
import type { Diagnosis } from "@/lib/features/installation/diagnose";
import { message } from "@/lib/messages/message";
import { render } from "@/lib/messages/render";
import { migrationsOf, readConfig } from "@/lib/server/config";
import type { BackupSummary } from "@/lib/server/database/backup-format";
import { restoreBackup } from "@/lib/server/database/restore-backup";
import { AppError, isAppError } from "@/lib/server/errors";
import { loadSecret } from "@/lib/server/instance-secret";
import { openDatabase } from "@/lib/server/open-runtime";
import { resultFromApp, runCommand } from "./database-commands";
import { oneLine } from "./text-table";

async function backUpTo(path: string): Promise<BackupSummary> {
  const config = readConfig();
  const answered = await resultFromApp(config, { name: "backUp", input: { path }, actor: "system" });
  if (answered) return answered.result as BackupSummary;
  const { pool, close } = await openDatabase(config);
  return backUpDatabase(pool, config, path).finally(close);
}

export async function runBackup(file: string | undefined, json?: boolean): Promise<void> {
  const path = resolve(file ?? `implicata-${new Date().toISOString().replace(/:|\.\d+/g, "")}.jsonl.gz`);
  if (existsSync(path)) throw new AppError("invalid", message("installation.exists", { path }));
  const summary = { path, ...(await backUpTo(path)) };
  console.log(json ? JSON.stringify(summary) : render(message("installation.backedUp", summary)));
}

export async function runRestore(file: string, json?: boolean): Promise<void> {
  const [config, path] = [readConfig(), resolve(file)];
  if (!existsSync(path)) throw new AppError("invalid", message("installation.noFile", { path }));
  const database = await openDatabase(config);
  const restored = await restoreBackup(database.pool, path, migrationsOf(config), loadSecret(config)).finally(
    database.close,
  );
  const { sameSecret, ...summary } = restored;
  if (!sameSecret) console.error(`warning: ${render(message("installation.otherSecret"))}`);
  console.log(json ? JSON.stringify(restored) : render(message("installation.restored", summary)));
}

/** Returns the exit code. A setting or a database that will not do is a finding like any other. */
export async function runDoctor(json?: boolean): Promise<0 | 2> {
  const found = await runCommand("diagnose", {}).catch((error): Diagnosis[] => {
    if (!isAppError(error)) throw error;
    return [{ check: "database", state: "failed", finding: error.problem }];
  });
  const checks = found.map(({ finding, ...check }) => ({ ...check, message: render(finding) }));
  const lines = checks.map(({ state, message }) => `${state.padEnd(8)} ${oneLine(message)}`);
  console.log(json ? JSON.stringify({ checks }) : lines.join("\n"));
  return checks.some(({ state }) => state === "failed") ? 2 : 0;
}
