import { z } from "zod";
import { audit } from "@/lib/server/audit";
import type { BackupSummary } from "@/lib/server/database/backup-format";
import { writeBackup } from "@/lib/server/database/write-backup";
import { db, runtime } from "@/lib/server/runtime";
import { defineUseCase } from "@/lib/server/use-case";

export const backUp = defineUseCase({
  permission: "system",
  input: z.object({ path: z.string().min(1) }),
  async run(_, { path }): Promise<BackupSummary> {
    const summary = await writeBackup(runtime().pool, path, runtime().secret);
    await audit(db(), { action: "backup.made", actorId: null, details: summary });
    return summary;
  },
});
