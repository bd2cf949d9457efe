import { z } from "zod";
import type { LargeDownload } from "@/lib/domain/download";
import { type ExportedTable, exportedTables, exportFormats, tablesOfRuns } from "@/lib/domain/export-formats";
import { flag } from "@/lib/domain/upload";
import { type Message, message } from "@/lib/messages/message";
import { audit } from "@/lib/server/audit";
import { found, invalidField } from "@/lib/server/errors";
import { db } from "@/lib/server/runtime";
import { defineUseCase, inProject } from "@/lib/server/use-case";
import { largeDownload } from "./large-download";
import type { TableOf } from "./table";
import { arenaTables } from "./tables/arena-tables";
import { attackDrafts } from "./tables/attacker-tables";
import { conversationTables } from "./tables/conversation-tables";
import * as crowd from "./tables/crowd-tables";
import { gold, pairs, phenomena, revisions } from "./tables/pair-tables";
import { ratings, withdrawnRatings } from "./tables/rating-tables";
import { anchors, outputs, rubrics, runs, verdicts } from "./tables/run-tables";
import { candidates, templates } from "./tables/source-tables";
import { marked, scopeOf, writeTable } from "./write-table";

export const tables: Record<ExportedTable, TableOf> = {
  ...{ pairs, revisions, gold, phenomena, templates, candidates },
  ...crowd,
  "attack-drafts": attackDrafts,
  ...conversationTables,
  ...arenaTables,
  ...{ runs, outputs, verdicts, ratings, "withdrawn-ratings": withdrawnRatings, anchors, rubrics },
};

export const notByRun = (what: string): Message =>
  message("exports.errors.notByRun", { what, tables: tablesOfRuns.join(", ") });

export const exportTable = defineUseCase({
  permission: "project:manage",
  input: inProject.extend({
    table: z.enum(exportedTables),
    format: z.enum(exportFormats).default("csv"),
    /** Gives people's names beside their pseudonyms. */
    names: flag,
    /** Keeps runs, outputs, verdicts, ratings or anchors to one run, by its number. Other tables refuse it. */
    run: z.coerce.number().int().min(1).max(1_000_000).optional(),
  }),
  async run({ user, project }, { projectId, table, format, names, run: number }): Promise<LargeDownload> {
    if (number !== undefined && !tablesOfRuns.includes(table)) throw invalidField("run", notByRun(table));
    const run =
      number === undefined
        ? null
        : found(await db().run.findUnique({ where: { projectId_number: { projectId, number } } }));
    const rows = marked(await tables[table]({ ...scopeOf(project, format, names), runId: run?.id }), project);
    await audit(db(), {
      action: "table.exported",
      actorId: user.id,
      projectId,
      details: { table, format, names, runId: run?.id },
    });
    const fileName = `${project.simulated ? "simulated-" : ""}${table}${run ? `-run-${number}` : ""}.${format}`;
    return largeDownload(fileName, (path) => writeTable(rows, { path, format }));
  },
});
