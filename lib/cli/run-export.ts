import { mkdir, readdir, rm } from "node:fs/promises";
import { join, resolve } from "node:path";
import {
  datasetFormats,
  type ExportedTable,
  type ExportFormat,
  tablesOfRuns,
} from "@/lib/domain/export-formats";
import { notByRun } from "@/lib/features/exports/export-table";
import { findByName } from "@/lib/features/report/find-by-name";
import { message } from "@/lib/messages/message";
import { AppError, invalidField } from "@/lib/server/errors";
import { withCommands } from "./database-commands";
import { formatOf } from "./format-of";

export type ExportFlags = Partial<
  Record<"project" | "as" | "out" | "release" | "licence" | "run", string>
> & {
  format?: ExportFormat;
  names?: boolean;
  json?: boolean;
};

/** A split left over from an earlier export would be taken for part of this one. */
async function inEmptyFolder(path: string, write: () => Promise<unknown>): Promise<void> {
  await mkdir(path, { recursive: true }).catch(({ code = "" }: NodeJS.ErrnoException) => {
    throw new AppError("invalid", message("report.errors.cannotWrite", { path, code }));
  });
  if ((await readdir(path)).some((name) => name === "data" || name === "README.md")) {
    throw new AppError("invalid", message("exports.errors.folderInUse", { path }));
  }
  await write().catch(async (error) => {
    await rm(join(path, "data"), { recursive: true, force: true });
    throw error;
  });
}

export type Exported = ExportedTable | "dataset" | "release";

/** A filter that was passed over would give a file that holds more than its owner believes. */
function refuseIdleFlags(what: Exported, flags: ExportFlags): void {
  if (flags.run !== undefined && !tablesOfRuns.some((table) => table === what))
    throw new AppError("invalid", notByRun(what));
  if (what === "dataset" || what === "release") return;
  const flag = (["release", "licence"] as const).find((name) => flags[name] !== undefined);
  if (flag) throw new AppError("invalid", message("exports.errors.onlyForRelease", { flag, what }));
}

/** Returns the path that it wrote. */
export function runExport(what: Exported, flags: ExportFlags): Promise<string> {
  refuseIdleFlags(what, flags);
  return withCommands(async (run) => {
    const { actor, projectId, releases } = await run("actAsAdmin", { project: flags.project, as: flags.as });
    const format = flags.format ?? (what === "dataset" ? "parquet" : (formatOf(flags.out) ?? "csv"));
    const out = flags.out ?? (what === "dataset" ? what : `${what}.${format}`);
    const common = { projectId, names: flags.names, path: resolve(out) };
    if (what !== "dataset" && what !== "release") {
      await run("saveTable", { ...common, format, table: what, run: flags.run }, actor);
      return out;
    }
    const { id: releaseId } = findByName(releases, flags.release, releases[0], "imports.errors.whichRelease");
    const release = { ...common, releaseId, licence: flags.licence };
    if (what === "release") await run("saveRelease", { ...release, format }, actor);
    else {
      const own = datasetFormats.find((each) => each === format);
      if (!own)
        throw invalidField("format", message("forms.notOneOf", { choices: datasetFormats.join(", ") }));
      if (out.endsWith(".zip")) await run("saveZippedDataset", { ...release, format: own }, actor);
      else
        await inEmptyFolder(out, () =>
          run("saveDataset", { ...release, format: own, folder: release.path }, actor),
        );
    }
    return out;
  });
}
