import { z } from "zod";
import { fieldProblems } from "@/lib/domain/field-problems";
import { limits } from "@/lib/domain/limits";
import { optionalText, requiredText } from "@/lib/domain/text";
import { message } from "@/lib/messages/message";
import type { Compared } from "@/lib/stats/bleu";
import type { RecordShape } from "./column-map";
import { type FileProblem, inRowOrder } from "./file-problem";
import { nameKey } from "./file-record";
import type { FileSource } from "./file-source";
import { referencesOf } from "./pair-lists";
import { readRecords } from "./read-records";
import { RecordReader } from "./record-reader";

export type ReadCandidates = { rows: Compared[]; problems: FileProblem[]; warnings: FileProblem[] };

function fieldOf(name: string): string | null {
  const [, field, number] = /^(candidate|reference)(?:s|(\d{1,2}))?$/.exec(nameKey(name)) ?? [];
  if (!field) return null;
  return number ? `${field}_${Number(number)}` : field;
}

const shape: RecordShape = {
  fieldsOf: (names) => names.map(fieldOf),
  expected: message("files.candidateColumns"),
};

/** An empty candidate is a reply that said nothing, and scores as one. An absent one is a mistake. */
const record = z.object({
  candidate: optionalText(),
  reference: z.array(requiredText()).min(1).max(limits.references),
});

export async function readCandidates(source: FileSource): Promise<ReadCandidates> {
  const { file, records, problems, warnings } = await readRecords(source, shape);
  const rows: Compared[] = [];
  for (const entry of records) {
    const reader = new RecordReader(entry, file.format);
    const emptyCell = reader.inTable && file.has("candidate") ? "" : undefined;
    const parsed = record.safeParse({
      candidate: reader.values.candidate ?? emptyCell,
      reference: referencesOf(reader),
    });
    if (parsed.success) rows.push({ candidate: parsed.data.candidate, references: parsed.data.reference });
    else for (const problem of fieldProblems(parsed.error)) reader.report(problem.field, problem.message);
    problems.push(...reader.problems);
  }
  return { rows, problems: inRowOrder(problems), warnings };
}
