import { join } from "node:path";
import { PassThrough } from "node:stream";
import { z } from "zod";
import { type ImportPlan, importPlan } from "@/lib/domain/import-plan";
import { message } from "@/lib/messages/message";
import { isOutage } from "@/lib/server/database/is-outage";
import { AppError, isAppError } from "@/lib/server/errors";
import { logError } from "@/lib/server/log";
import { db, runtime } from "@/lib/server/runtime";
import { inScratchFolder } from "@/lib/server/scratch-folder";
import { defineUseCase } from "@/lib/server/use-case";
import { type Hold, holdJob } from "../jobs/hold-job";
import { checkFile, mayStore } from "./check-file";
import type { CheckedFile } from "./check-file.thread";
import { progressOf, type Teller } from "./import-progress";
import type { ImportReport } from "./import-report";
import { unspool } from "./spool";
import { storeFile } from "./store-file";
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

type Turn = { hold: Hold; stop: AbortSignal; folder: string; tell: Teller["tell"] };

async function runImport(id: string, { hold, stop, folder, tell }: Turn): Promise<void> {
  const job = await db().import.update({
    where: { id },
    data: { attempts: { increment: 1 } },
    include: { project: true },
  });
  if (job.attempts > mostAttempts) throw new AppError("conflict", message("imports.errors.interrupted"));
  const { project, userId, fileName, uploadId } = job;
  const plan = importPlan.parse(job.plan);
  const source = await uploadedFile(project.id, uploadId);

  const batches = new PassThrough({ objectMode: true }).on("error", () => undefined);
  const ended = new AbortController();
  let read = Infinity;
  tell({ stage: "checking", rows: 0, share: 0 });
  const report = checkFile(project, source, plan, {
    folder,
    stop: AbortSignal.any([stop, ended.signal]),
    progress: async (state) => tell({ stage: "checking", ...state }),
    spooled: async (batch) => void batches.write(batch),
  }).then((checked) => recordCheck(id, checked, plan));
  const settled = report.then(
    (all) => {
      read = all.read;
      batches.end();
    },
    (error) => void batches.destroy(error),
  );

  try {
    // Pairs go in while later rows are checked, and a bad one rolls them back. That takes a second connection.
    if (plan.kind !== "pairs" || !runtime().config.databaseUrl) await report;
    await storeFile(
      { project, userId, fileName, plan },
      { report, good: { path: join(folder, "good"), batches } },
      {
        progress(rows) {
          stop.throwIfAborted();
          tell({ stage: "storing", rows, share: rows / read });
        },
        async beforeCommit(tx, stored) {
          const { count } = await tx.import.updateMany({
            where: { id, status: "running", heldBy: hold.token },
            data: { status: "finished", finishedAt: new Date(), report: { ...(await report), stored } },
          });
          if (count === 0) throw new AppError("conflict", message("imports.status.cancelled"));
        },
      },
    );
  } finally {
    ended.abort();
    await settled;
  }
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
      await inScratchFolder((folder) => runImport(id, { hold, stop: signal, folder, tell: progress.tell }));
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
