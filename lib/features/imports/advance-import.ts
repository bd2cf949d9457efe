import { z } from "zod";
import { type ImportPlan, importPlan } from "@/lib/domain/import-plan";
import { message } from "@/lib/messages/message";
import { isOutage } from "@/lib/server/database/is-outage";
import { AppError, isAppError } from "@/lib/server/errors";
import { logError } from "@/lib/server/log";
import { db } from "@/lib/server/runtime";
import { defineUseCase } from "@/lib/server/use-case";
import { type Hold, holdJob } from "../jobs/hold-job";
import { checkAndStore } from "./check-and-store";
import { mayStore } from "./check-file";
import type { CheckedFile } from "./check-file.thread";
import { progressOf, type Teller } from "./import-progress";
import type { ImportReport } from "./import-report";
import { unspool } from "./spool";
import { uploadedFile } from "./uploaded-file";

/** A file that brings its worker down must not bring down every one that follows. */
const mostAttempts = 3;

/** Throws where the file may not be stored. */
async function recordCheck(
  id: string,
  { report, bad }: CheckedFile,
  plan: ImportPlan,
): Promise<ImportReport> {
  for await (const { json } of unspool(bad)) {
    await db().$executeRaw`
      INSERT INTO "BadRow" ("importId", "row", "problems", "cells")
      SELECT ${id}::uuid, b.* FROM json_to_recordset(${json}::json) AS b ("row" int, "problems" jsonb, "cells" text)
      ON CONFLICT DO NOTHING`;
  }
  await db().import.update({ where: { id }, data: { report } });
  if (mayStore(report, plan)) return report;
  throw new AppError("invalid", message("errors.fileHasProblems", { count: report.problemCount }));
}

type Turn = { hold: Hold; stop: AbortSignal; tell: Teller["tell"] };

async function runImport(id: string, { hold, stop, tell }: Turn): Promise<void> {
  const job = await db().import.update({
    where: { id },
    data: { attempts: { increment: 1 } },
    include: { project: true },
  });
  if (job.attempts > mostAttempts) throw new AppError("conflict", message("imports.errors.interrupted"));
  const { project, userId, fileName, uploadId } = job;
  const plan = importPlan.parse(job.plan);
  const source = await uploadedFile(project.id, uploadId);

  let read: ImportReport | undefined;
  tell({ stage: "checking", rows: 0, share: 0 });
  await checkAndStore({ project, userId, fileName, plan }, source, {
    async approve(checked) {
      read = await recordCheck(id, checked, plan);
    },
    checking: { stop, progress: async (state) => tell({ stage: "checking", ...state }) },
    storing: {
      progress(rows) {
        stop.throwIfAborted();
        tell({ stage: "storing", rows, share: rows / (read?.read ?? Infinity) });
      },
      async beforeCommit(tx, stored) {
        const { count } = await tx.import.updateMany({
          where: { id, status: "running", heldBy: hold.token },
          data: { status: "finished", finishedAt: new Date(), report: { ...read, stored } },
        });
        if (count === 0) throw new AppError("conflict", message("imports.status.cancelled"));
      },
    },
  });
  await db().upload.deleteMany({ where: { id: uploadId ?? "", imports: { none: { status: "running" } } } });
}

/** Checks the file and stores it. Where `stop` or a crash ends it early, the next worker starts afresh. */
export const advanceImport = defineUseCase({
  permission: "system",
  input: z.object({ importId: z.uuid(), stop: z.instanceof(AbortSignal).optional() }),
  async run(_, { importId: id, stop }): Promise<void> {
    const hold = await holdJob({ kind: "import", id });
    if (!hold) return;
    const signal = AbortSignal.any([hold.lost, ...(stop ? [stop] : [])]);
    const progress = progressOf(id);
    try {
      await runImport(id, { hold, stop: signal, tell: progress.tell });
    } catch (error) {
      if (signal.aborted || isOutage(error)) return;
      if (!isAppError(error)) logError("importing", error);
      await hold.pause({
        endpoint: "",
        message: isAppError(error) ? error.problem : message("errors.unexpected"),
      });
    } finally {
      progress.stop();
      await hold.release();
    }
  },
});
