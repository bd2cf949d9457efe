import { join } from "node:path";
import { PassThrough } from "node:stream";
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

/** Storing while checking takes a second connection, so the embedded database cannot, and too many at once would use up a server's. */
const overlapping = { now: 0, most: 2 };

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
    // Pairs go in while later rows are checked, and a bad one rolls them back.
    const overlaps =
      plan.kind === "pairs" && runtime().config.databaseUrl !== null && overlapping.now < overlapping.most;
    overlapping.now += Number(overlaps);
    try {
      if (!overlaps) await report;
      const stored = await storeFile(
        importing,
        { report, good: { path: join(folder, "good"), batches } },
        storing,
      );
      return { ...(await report), stored };
    } finally {
      overlapping.now -= Number(overlaps);
      ended.abort();
      await settled;
    }
  });
}
