import { enqueueRun } from "@/lib/server/queue";
import { db } from "@/lib/server/runtime";
import { defineUseCase, noInput } from "@/lib/server/use-case";

/** Queues every run that should be going and that no worker holds, as after a crash. */
export const resumeRuns = defineUseCase({
  permission: "system",
  input: noInput,
  async run(): Promise<void> {
    const runs = await db().$queryRaw<{ id: string }[]>`
      SELECT "id" FROM "Run" WHERE "status" = 'running' AND ("heldUntil" IS NULL OR "heldUntil" < now())`;
    for (const { id } of runs) await enqueueRun(id);
  },
});
