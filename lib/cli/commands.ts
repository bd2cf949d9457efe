// What the command line can ask of the database. A file is named by its path, since both ends are on one machine.

import { createReadStream, createWriteStream } from "node:fs";
import { rename, rm } from "node:fs/promises";
import { basename } from "node:path";
import { pipeline } from "node:stream/promises";
import type { LargeDownload } from "@/lib/domain/download";
import { recoverAccount } from "@/lib/features/accounts/recover-account";
import { advanceTournament } from "@/lib/features/arena/advance-tournament";
import { cancelTournament } from "@/lib/features/arena/cancel-tournament";
import { getTournament } from "@/lib/features/arena/get-tournament";
import { getTournamentResults } from "@/lib/features/arena/get-tournament-results";
import { listTournaments } from "@/lib/features/arena/list-tournaments";
import { retryTournament } from "@/lib/features/arena/retry-tournament";
import { estimateTournament, startTournament } from "@/lib/features/arena/start-tournament";
import { listProjectModels } from "@/lib/features/endpoints/list-project-models";
import { advanceExperiment } from "@/lib/features/experiments/advance-experiment";
import { cancelExperiment } from "@/lib/features/experiments/cancel-experiment";
import { estimateExperiment } from "@/lib/features/experiments/estimate-experiment";
import { getExperiment } from "@/lib/features/experiments/get-experiment";
import { getExperimentResults } from "@/lib/features/experiments/get-experiment-results";
import { startExperiment } from "@/lib/features/experiments/start-experiment";
import { exportBadRows } from "@/lib/features/exports/export-bad-rows";
import { exportDataset, exportReleasePairs, saveDataset } from "@/lib/features/exports/export-release";
import { exportTable } from "@/lib/features/exports/export-table";
import { advanceImport } from "@/lib/features/imports/advance-import";
import { cancelImport } from "@/lib/features/imports/cancel-import";
import { getImport } from "@/lib/features/imports/get-import";
import { previewImport } from "@/lib/features/imports/preview-import";
import { startImport } from "@/lib/features/imports/start-import";
import { uploadFile } from "@/lib/features/imports/upload-file";
import { backUp } from "@/lib/features/installation/back-up";
import { diagnose } from "@/lib/features/installation/diagnose";
import { actAsAdmin } from "@/lib/features/projects/act-as-admin";
import { printableGap } from "@/lib/features/report/printable-gap";
import { printableReport } from "@/lib/features/report/printable-report";
import { message } from "@/lib/messages/message";
import type { Actor } from "@/lib/server/authorize";
import { AppError } from "@/lib/server/errors";
import type { UseCase } from "@/lib/server/use-case";

/** The file gets its name only once it is whole. */
function toPath<Input>(
  download: UseCase<Input, LargeDownload>,
): (actor: Actor, input: Input & { path: string }) => Promise<void> {
  return async (actor, input) => {
    const { body } = await download(actor, input);
    const draft = `${input.path}.part`;
    try {
      await pipeline(body, createWriteStream(draft));
      await rename(draft, input.path);
    } catch (error) {
      await rm(draft, { force: true }).catch(() => undefined);
      const code = (error as NodeJS.ErrnoException).code ?? "";
      throw new AppError("invalid", message("report.errors.cannotWrite", { path: input.path, code }));
    }
  };
}

export const commands = {
  ...{ recoverAccount, printableGap, printableReport, actAsAdmin, listProjectModels },
  ...{ previewImport, startImport, advanceImport, getImport, cancelImport, saveDataset },
  ...{ estimateExperiment, startExperiment, advanceExperiment, cancelExperiment },
  ...{ getExperiment, getExperimentResults },
  ...{ estimateTournament, startTournament, advanceTournament, cancelTournament, retryTournament },
  ...{ listTournaments, getTournament, getTournamentResults },
  ...{ backUp, diagnose },
  upload: (
    actor: Actor,
    { projectId, path }: { projectId: string; path: string },
  ): ReturnType<typeof uploadFile> =>
    uploadFile(actor, {
      projectId,
      fileName: basename(path).slice(-200),
      stream: createReadStream(path, { highWaterMark: 1 << 20 }),
    }),
  saveBadRows: toPath(exportBadRows),
  saveTable: toPath(exportTable),
  saveRelease: toPath(exportReleasePairs),
  saveZippedDataset: toPath(exportDataset),
};
