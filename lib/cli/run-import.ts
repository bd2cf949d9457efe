import { resolve } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import type { ImportKind } from "@/lib/domain/import-fields";
import { limits } from "@/lib/domain/limits";
import type { Scale } from "@/lib/domain/rating";
import type { ImportView } from "@/lib/features/imports/get-import";
import type { ImportReport } from "@/lib/features/imports/import-report";
import type { Acting } from "@/lib/features/projects/act-as-admin";
import { findByName } from "@/lib/features/report/find-by-name";
import type { FileProblem } from "@/lib/formats/file-problem";
import { tooLarge } from "@/lib/formats/file-source";
import { message } from "@/lib/messages/message";
import { render } from "@/lib/messages/render";
import { AppError } from "@/lib/server/errors";
import { type RunCommand, withCommands } from "./database-commands";
import { formatOf } from "./format-of";
import type { MappingFlags } from "./mapping-flags";
import { openInputFile } from "./open-input-file";
import { problemLines } from "./problem-lines";
import { readMapping } from "./read-mapping";
import { oneLine, textTable } from "./text-table";

export type ImportFlags = MappingFlags &
  Partial<Record<"project" | "as" | "release" | "judge" | "badRows", string>> &
  Partial<Record<"preview" | "skipBadRows" | "accept" | "json", boolean>> & { scale?: Scale };

/** A worker may take the job first, and this then only watches. Ctrl+C cancels it. */
async function follow(run: RunCommand, { actor, projectId }: Acting, importId: string): Promise<ImportView> {
  const job = { projectId, importId };
  const cancel = (): void => void run("cancelImport", job, actor);
  process.once("SIGINT", cancel).once("SIGTERM", cancel);
  let told = Date.now();
  for (let driving: Promise<unknown> | null = null; ; ) {
    driving ??= run("advanceImport", { importId })
      .then(() => pause(200))
      .finally(() => {
        driving = null;
      });
    await Promise.race([driving, pause(1000, null, { ref: false })]);
    const view = await run("getImport", job, actor);
    if (view.status !== "running") {
      await driving;
      process.off("SIGINT", cancel).off("SIGTERM", cancel);
      return view;
    }
    if (!view.progress || Date.now() - told < 2000) continue;
    const { stage, rows, seconds } = view.progress;
    console.error(render(message("imports.progress", { stage, rows, rate: rows / Math.max(seconds, 1) })));
    told = Date.now();
  }
}

function print(path: string, report: ImportReport, { json, preview }: ImportFlags): void {
  for (const line of problemLines(path, report.warnings, "warning")) console.error(line);
  if (json) {
    const rendered = (problems: FileProblem[]): object[] =>
      problems.map((problem) => ({ ...problem, message: render(problem.message) }));
    console.log(
      JSON.stringify(
        { ...report, problems: rendered(report.problems), warnings: rendered(report.warnings) },
        null,
        2,
      ),
    );
    return;
  }
  const {
    read,
    stored,
    badRows,
    found: { kind },
  } = report;
  if (preview)
    console.log(
      `${textTable([["column", "field", "example"], ...report.columns.map(({ name, field, example }) => [name, field ?? "", example].map(oneLine))])}\n`,
    );
  for (const line of problemLines(path, report.problems, "error")) console.log(line);
  const sentences = [
    message("imports.read", { kind, count: read }),
    report.partial && message("imports.partial", { rows: report.rows }),
    stored && message("imports.status.finished", { kind, count: stored.added }),
    stored && read > stored.added && message("imports.known", { count: read - stored.added }),
    stored && badRows > 0 && message("imports.skipped", { count: badRows }),
  ];
  for (const sentence of sentences) if (sentence) console.log(render(sentence));
}

/** Returns the exit code. */
export async function runImport(kind: ImportKind, path: string, flags: ImportFlags): Promise<0 | 1 | 2> {
  const [input, mapping] = [await openInputFile(path), await readMapping(flags)];
  if ("problem" in input) throw new AppError("invalid", input.problem.message);
  if (input.size > limits.streamedBytes) throw new AppError("tooLarge", tooLarge(limits.streamedBytes));
  return withCommands(async (run) => {
    const acting = await run("actAsAdmin", { project: flags.project, as: flags.as });
    const { actor, projectId, releases } = acting;
    const release =
      kind === "outputs"
        ? findByName(releases, flags.release, releases[0], "imports.errors.whichRelease")
        : null;
    const judge = flags.judge
      ? findByName(
          await run("listProjectModels", { projectId }, actor),
          flags.judge,
          undefined,
          "imports.errors.whichJudge",
        )
      : null;
    const { uploadId } = await run("upload", { projectId, path: resolve(path) }, actor);
    const { accept, skipBadRows, scale } = flags;
    const plan = {
      projectId,
      uploadId,
      kind,
      mapping,
      accept,
      skipBadRows,
      scale,
      releaseId: release?.id,
      judgeId: judge?.id,
    };
    if (flags.preview) {
      const report = await run("previewImport", plan, actor);
      print(path, report, flags);
      return report.problemCount > 0 ? 2 : 0;
    }

    const { importId } = await run("startImport", plan, actor);
    const { status, report, problem } = await follow(run, acting, importId);
    if (report) print(path, report, flags);
    if (flags.badRows) {
      await run(
        "saveBadRows",
        { projectId, importId, path: resolve(flags.badRows), format: formatOf(flags.badRows) },
        actor,
      );
    }
    if (status === "finished") return 0;
    console.error(render(problem ?? message("imports.status.cancelled")));
    return problem?.key === "errors.fileHasProblems" ? 2 : 1;
  });
}
