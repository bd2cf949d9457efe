import type { ExportFormat } from "@/lib/domain/export-formats";
import type { Locale } from "@/lib/messages/locale";
import { AppError } from "@/lib/server/errors";
import type { Project } from "@/lib/server/generated/client";
import { onFileThread } from "@/lib/server/thread-questions";
import { personSql } from "./people";
import { pageOf, type Scope, type Table } from "./table";
import type writeOnThread from "./write-table.thread";
import type { PageAnswers, Written } from "./write-table.thread";

export function scopeOf(project: Project, format: ExportFormat, names: boolean): Scope {
  return { project, people: personSql(project.id, names), flat: format === "csv" || format === "xlsx" };
}

/** A demo's rows say what they are, wherever they end up. */
export function marked(table: Table, { simulated }: Project): Table {
  return simulated ? { ...table, columns: { ...table.columns, simulated: ["boolean", "true"] } } : table;
}

export function columnsOf({ columns }: Table): Parameters<typeof writeOnThread>[0]["columns"] {
  return Object.entries(columns).map(([name, value]) => ({
    name,
    type: Array.isArray(value) ? value[0] : "text",
  }));
}

export function rowsWritten(written: Written): Record<string, number> {
  if ("problem" in written) throw new AppError("tooLarge", written.problem);
  return written.rows;
}

type Target = { path: string; format: ExportFormat; by?: string; locale?: Locale };

export async function writeTable(table: Table, target: Target): Promise<Record<string, number>> {
  // The database makes each page while the thread writes the one before.
  let coming = pageOf(table, null);
  const answers: PageAnswers = {
    async next() {
      const page = await coming;
      if (page) coming = pageOf(table, page.last);
      coming.catch(() => undefined);
      return page?.rows ?? null;
    },
  };
  coming.catch(() => undefined);
  return rowsWritten(
    await onFileThread<typeof writeOnThread>(
      "write-table",
      { ...target, columns: columnsOf(table) },
      answers,
    ),
  );
}
