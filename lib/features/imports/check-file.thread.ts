import { join } from "node:path";
import type { MessagePort } from "node:worker_threads";
import type { ImportPlan } from "@/lib/domain/import-plan";
import { limits } from "@/lib/domain/limits";
import { storable } from "@/lib/domain/text";
import { problemsShown } from "@/lib/domain/upload";
import { type FileProblem, inRowOrder } from "@/lib/formats/file-problem";
import { type FileSource, Unreadable } from "@/lib/formats/file-source";
import { type RecordFile, stoppedBy } from "@/lib/formats/record-file";
import { message } from "@/lib/messages/message";
import { batches } from "@/lib/server/batches";
import { type Ask, askingOver } from "@/lib/server/thread-questions";
import type { ImportReport } from "./import-report";
import { prepareOutputs } from "./kinds/prepare-outputs";
import { preparePairs } from "./kinds/prepare-pairs";
import { prepareRatings } from "./kinds/prepare-ratings";
import type { Preparer } from "./kinds/preparer";
import { type Batch, openSpool, type Spooled } from "./spool";

export type FileAnswers = {
  read: (range: [start: number, end: number]) => Promise<Uint8Array>;
  spooled: (batch: Batch) => Promise<void>;
  progress: (state: { rows: number; share: number }) => Promise<void>;
};

type Job = {
  port: MessagePort;
  name: string;
  size: number;
  plan: ImportPlan;
  /** The JSON text of lists of `Target`. */
  targets: string[];
  /** Where the rows are left. Null in a preview. */
  folder: string | null;
  mostRows?: number;
};

export type CheckedFile = { report: ImportReport; good: Spooled; bad: Spooled };

/** A second reading, since a row's cells are long gone when a later row contradicts it. */
async function spoolBadRows(
  file: RecordFile,
  bad: Map<number, FileProblem[]>,
  path: string | null,
): Promise<Spooled> {
  const spool = await openSpool(path);
  const names = file.columns.map(({ name }) => name);
  await stoppedBy(async () => {
    if (path === null || bad.size === 0) return;
    for await (const { rows } of file.again().batches()) {
      for (const raw of rows) {
        const problems = bad.get(raw.row);
        if (!problems) continue;
        bad.delete(raw.row);
        // What fits no column, such as a line of broken JSON or a cell too many, comes last.
        const rest = raw.cells.filter((cell, at) => !names.includes(raw.names[at] ?? "") && cell !== "");
        const cells = [...names.map((name) => raw.cells[raw.names.indexOf(name)] ?? null), rest.join(" | ")];
        await spool.add([{ row: raw.row, problems, cells: JSON.stringify(cells) }]);
      }
      if (bad.size === 0) return;
    }
  });
  return spool.close();
}

/** An answer one past the last option may be the only row that shows all the others to be off by one. */
function doubtsCounting({ message: { key, values } }: FileProblem): boolean {
  return key === "files.answerOutOfRange" && values?.answer === Number(values?.last) + 1;
}

async function check<Item>(
  kind: Preparer<Item>,
  { folder, plan }: Job,
  ask: Ask<FileAnswers>,
): Promise<CheckedFile> {
  const { file, warnings } = kind.reading;
  const spool = await openSpool(folder && join(folder, "good"), (batch) => void ask("spooled", batch));
  const bad = new Map<number, FileProblem[]>();
  let read = 0;
  const stop = await stoppedBy(async () => {
    for await (const { items, problems } of kind.reading.batches) {
      for (const problem of problems)
        bad.set(problem.row ?? 0, [...(bad.get(problem.row ?? 0) ?? []), problem]);
      if (bad.size > limits.badRows)
        throw new Unreadable(message("files.tooManyBadRows", { limit: limits.badRows }));
      read += items.length;
      kind.count(items);
      const mayBeStored = folder && (bad.size === 0 || plan.skipBadRows);
      for (const some of mayBeStored ? batches(items, 2000) : []) await spool.add(kind.rowsOf(some));
      void ask("progress", { rows: file.rows, share: file.progress });
    }
  });
  const problems = [...(stop ? [stop] : []), ...inRowOrder([...bad.values()].flat())];
  const report: ImportReport = {
    ...kind.result(),
    read,
    rows: file.rows,
    badRows: bad.size,
    partial: file.partial,
    columns: file.columns.map((column) => ({ ...column, name: storable(column.name) })),
    sheets: file.sheets ?? null,
    stopped: stop !== null || (plan.mapping.answersFrom === undefined && problems.some(doubtsCounting)),
    problems: problems.slice(0, problemsShown),
    problemCount: problems.length,
    warnings: warnings().slice(0, problemsShown),
    stored: null,
  };
  const good = await spool.close();
  // Answers come in order, so every batch has been heard of by the time that this one comes.
  await ask("progress", { rows: file.rows, share: 1 });
  return {
    report,
    good,
    bad: await spoolBadRows(file, bad, folder && join(folder, "bad")),
  };
}

export default function checkFile(job: Job): Promise<CheckedFile> {
  const { name, size, plan, mostRows } = job;
  const ask = askingOver<FileAnswers>(job.port);
  const source: FileSource = { name, size, read: (start, end) => ask("read", [start, end]) };
  const options = { ...plan.mapping, mostRows };
  if (plan.kind === "pairs") return check(preparePairs(source, options), job, ask);
  if (plan.kind === "ratings") return check(prepareRatings(source, plan.scale, options), job, ask);
  return check(
    prepareOutputs(
      source,
      job.targets.flatMap((json) => JSON.parse(json)),
      options,
    ),
    job,
    ask,
  );
}
