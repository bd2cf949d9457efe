import { enqueue, jobKinds } from "@/lib/server/queue";
import { db } from "@/lib/server/runtime";
import { defineUseCase, noInput } from "@/lib/server/use-case";
import { awaitsWorker, jobTables } from "./job-tables";

/** Queues every job that should be going and that no worker holds, as after a crash. */
export const resumeJobs = defineUseCase({
  permission: "system",
  input: noInput,
  async run(): Promise<void> {
    for (const kind of jobKinds) {
      const sql = `SELECT "id" FROM ${jobTables[kind].table} WHERE ${awaitsWorker}`;
      for (const { id } of await db().$queryRawUnsafe<{ id: string }[]>(sql)) await enqueue({ kind, id });
    }
  },
});
