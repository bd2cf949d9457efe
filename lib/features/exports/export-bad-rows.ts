import { z } from "zod";
import type { LargeDownload } from "@/lib/domain/download";
import { exportFormats } from "@/lib/domain/export-formats";
import { badRowColumns } from "@/lib/domain/import-fields";
import { storable } from "@/lib/domain/text";
import { wordsFor } from "@/lib/figures/words";
import { undecodable } from "@/lib/formats/decode-text";
import type { FileProblem } from "@/lib/formats/file-problem";
import { locales } from "@/lib/messages/locale";
import { found } from "@/lib/server/errors";
import { db } from "@/lib/server/runtime";
import { onFileThread } from "@/lib/server/thread-questions";
import { defineUseCase, inProject } from "@/lib/server/use-case";
import type { ImportReport } from "../imports/import-report";
import { largeDownload } from "./large-download";
import { rowsWritten } from "./write-table";
import type writeOnThread from "./write-table.thread";
import type { PageAnswers } from "./write-table.thread";

function textOf(cell: unknown): string | null {
  if (cell === null) return null;
  return storable(typeof cell === "string" ? cell : JSON.stringify(cell)).replaceAll(undecodable, "\uFFFD");
}

/** The rows that had problems, under their own headers and with the reasons, so that they can be mended and imported. */
export const exportBadRows = defineUseCase({
  permission: "project:manage",
  input: inProject.extend({
    importId: z.uuid(),
    format: z.enum(exportFormats).default("csv"),
    locale: z.enum(locales).optional(),
  }),
  async run(_, { projectId, importId, format, locale }): Promise<LargeDownload> {
    const job = found(await db().import.findUnique({ where: { id: importId, projectId } }));
    const own = ((job.report as ImportReport | null)?.columns ?? []).map(({ name }) => name);
    // A file of bad rows that is imported again has these already.
    const unused = (name: string): string => (own.includes(name) ? unused(`${name}_`) : name);
    const names = [...badRowColumns.slice(0, 2).map(unused), ...own, ...badRowColumns.slice(2).map(unused)];
    const { say } = wordsFor(locale);
    const reason = ({ field, message }: FileProblem): string =>
      (field ? `${field}: ` : "") + say(message.key, message.values);
    let after = -1;
    const answers: PageAnswers = {
      async next() {
        const rows = await db().badRow.findMany({
          where: { importId, row: { gt: after } },
          orderBy: { row: "asc" },
          take: 500,
        });
        after = rows.at(-1)?.row ?? after;
        const lines = rows.map(({ row, problems, cells }) => [
          String(row),
          (problems as FileProblem[]).map(reason).join("\n"),
          ...(JSON.parse(cells) as unknown[]).map(textOf),
        ]);
        return rows.length > 0 ? JSON.stringify(lines) : null;
      },
    };
    const columns = names.map((name) => ({ name, type: "text" as const }));
    return largeDownload(`bad-rows.${format}`, async (path) =>
      rowsWritten(
        await onFileThread<typeof writeOnThread>("write-table", { path, format, columns }, answers),
      ),
    );
  },
});
