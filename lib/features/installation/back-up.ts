import type { Pool } from "pg";
import { z } from "zod";
import { message } from "@/lib/messages/message";
import { auditOnPool } from "@/lib/server/audit";
import { type Config, migrationsOf } from "@/lib/server/config";
import { type BackupSummary, hasAccounts } from "@/lib/server/database/backup-format";
import { writeBackup } from "@/lib/server/database/write-backup";
import { AppError } from "@/lib/server/errors";
import { loadSecret } from "@/lib/server/instance-secret";
import { runtime } from "@/lib/server/runtime";
import { defineUseCase } from "@/lib/server/use-case";

/** It needs no migration, so it can be run with a new release before the upgrade. An empty database is a mistaken address. */
export async function backUpDatabase(pool: Pool, config: Config, path: string): Promise<BackupSummary> {
  if (!(await hasAccounts(pool))) {
    const place = config.databaseUrl ? "DATABASE_URL" : config.dataDir;
    throw new AppError("invalid", message("installation.nothingToBackUp", { place }));
  }
  const summary = await writeBackup(pool, path, migrationsOf(config), loadSecret(config));
  await auditOnPool(pool, "backup.made", summary);
  return summary;
}

/** For the command line, while the app has the embedded database. */
export const backUp = defineUseCase({
  permission: "system",
  input: z.object({ path: z.string().min(1) }),
  run: (_, { path }): Promise<BackupSummary> => backUpDatabase(runtime().pool, runtime().config, path),
});
