import { z } from "zod";
import { type ImportProgress, importPlan } from "@/lib/domain/import-plan";
import { message } from "@/lib/messages/message";
import { AppError, isAppError } from "@/lib/server/errors";
import { logError } from "@/lib/server/log";
import { db } from "@/lib/server/runtime";
import { inScratchFolder } from "@/lib/server/scratch-folder";
import { defineUseCase } from "@/lib/server/use-case";
import { type Hold, holdJob } from "../jobs/hold-job";
import { checkFile, mayStore } from "./check-file";
import { unspool } from "./spool";
import { storeFile } from "./store-file";
import { uploadedFile } from "./uploaded-file";

/** A file that brings its worker down must not bring down every one that follows. */
const mostAttempts = 3;

/** It is written from a timer, since the work that it tells of may be inside a transaction. */
function progressOf(id: string): { set: (now: Omit<ImportProgress, "seconds">) => void; stop: () => void } {
  let progress: ImportProgress | undefined;
  let [began, writing] = [Date.now(), false];
  const timer = setInterval(async () => {
    if (!progress || writing) return;
    writing = true;
    await db()
      .import.updateMany({ where: { id, status: "running" }, data: { progress } })
      .catch((error) => logError("import progress", error));
    writing = false;
  }, 500);
  return {
    set(now) {
      if (progress && now.stage !== progress.stage) began = Date.now();
      progress = { ...now, seconds: (Date.now() - began) / 1000 };
    },
    stop: () => clearInterval(timer),
  };
}

async function runImport(
  id: string,
  hold: Hold,
  stop: AbortSignal,
  folder: string,
  tell: ReturnType<typeof progressOf>["set"],
): Promise<void> {
  const job = await db().import.update({
    where: { id },
    data: { attempts: { increment: 1 } },
    include: { project: true },
  });
  if (job.attempts > mostAttempts) throw new AppError("conflict", message("imports.errors.interrupted"));
  const { project, userId, fileName, uploadId } = job;
  const plan = importPlan.parse(job.plan);
  const checked = await checkFile(project, await uploadedFile(project.id, uploadId), plan, {
    folder,
    stop,
    progress: async (state) => tell({ stage: "checking", ...state }),
  });
  const { report } = checked;
  for await (const { json } of unspool(checked.bad)) {
    await db().$executeRaw`
      INSERT INTO "BadRow" ("importId", "row", "problems", "cells")
      SELECT ${id}::uuid, b.* FROM json_to_recordset(${json}::json) AS b ("row" int, "problems" jsonb, "cells" text)
      ON CONFLICT DO NOTHING`;
  }
  await db().import.update({ where: { id }, data: { report } });
  if (!mayStore(report, plan))
    throw new AppError("invalid", message("errors.fileHasProblems", { count: report.problemCount }));

  tell({ stage: "storing", rows: 0, share: 0 });
  await storeFile({ project, userId, fileName, plan }, checked, {
    progress(rows) {
      stop.throwIfAborted();
      tell({ stage: "storing", rows, share: rows / report.read });
    },
    async beforeCommit(tx, stored) {
      const { count } = await tx.import.updateMany({
        where: { id, status: "running", heldBy: hold.token },
        data: { status: "finished", finishedAt: new Date(), report: { ...report, stored } },
      });
      if (count === 0) throw new AppError("conflict", message("imports.status.cancelled"));
    },
  });
  await db().upload.deleteMany({ where: { id: uploadId ?? "", imports: { none: { status: "running" } } } });
}

/** Checks the whole file, then stores it. Where `stop` or a crash ends it early, the next worker starts afresh. */
export const advanceImport = defineUseCase({
  permission: "system",
  input: z.object({ importId: z.uuid(), stop: z.instanceof(AbortSignal).optional() }),
  async run(_, { importId: id, stop }): Promise<void> {
    const hold = await holdJob({ kind: "import", id });
    if (!hold) return;
    const signal = AbortSignal.any([hold.lost, ...(stop ? [stop] : [])]);
    const progress = progressOf(id);
    try {
      await inScratchFolder((folder) => runImport(id, hold, signal, folder, progress.set));
    } catch (error) {
      if (signal.aborted) return;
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
