import { join } from "node:path";
import { PassThrough } from "node:stream";
import pLimit from "p-limit";
import type { FileSource } from "@/lib/formats/file-source";
import { runtime } from "@/lib/server/runtime";
import { inScratchFolder } from "@/lib/server/scratch-folder";
import { type CheckOptions, checkFile } from "./check-file";
import type { CheckedFile } from "./check-file.thread";
import type { ImportReport } from "./import-report";
import type { Importing } from "./kinds/store";
import { type Hooks, storeFile } from "./store-file";

type Steps = {
  /** Throws where the file may not be stored. */
  approve: (checked: CheckedFile) => Promise<unknown>;
  checking?: Pick<CheckOptions, "stop" | "progress">;
  storing?: Hooks;
};

/** Each holds a connection while its check needs another, so too many at once would wait for each other. */
const fewAtOnce = pLimit(4);

/** All or nothing. */
export function checkAndStore(
  importing: Importing,
  source: FileSource,
  { approve, checking = {}, storing }: Steps,
): Promise<ImportReport> {
  const { project, plan } = importing;
  return inScratchFolder(async (folder) => {
    const batches = new PassThrough({ objectMode: true }).on("error", () => undefined);
    const ended = new AbortController();
    const report = checkFile(project, source, plan, {
      folder,
      progress: checking.progress,
      stop: AbortSignal.any([ended.signal, ...(checking.stop ? [checking.stop] : [])]),
      spooled: async (batch) => void batches.write(batch),
    }).then((checked) => approve(checked).then(() => checked.report));
    const settled = report.then(
      () => void batches.end(),
      (error) => void batches.destroy(error),
    );
    try {
      // Pairs go in while later rows are checked, and a bad one rolls them back. That takes a second connection.
      if (plan.kind !== "pairs" || !runtime().config.databaseUrl) await report;
      const stored = await fewAtOnce(() =>
        storeFile(importing, { report, good: { path: join(folder, "good"), batches } }, storing),
      );
      return { ...(await report), stored };
    } finally {
      ended.abort();
      await settled;
    }
  });
}
