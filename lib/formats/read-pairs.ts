import { createHash } from "node:crypto";
import { splitFields } from "@/lib/domain/import-fields";
import { limits } from "@/lib/domain/limits";
import type { PairContent } from "@/lib/domain/pair";
import { message } from "@/lib/messages/message";
import { AnswerCounting } from "./answer-counting";
import { excerpt } from "./file-problem";
import { type FileRecord, nameKey } from "./file-record";
import { type FileSource, Unreadable } from "./file-source";
import { FirstRows } from "./first-rows";
import { numbered } from "./pair-answer";
import { keptColumns, pairShape } from "./pair-columns";
import { contentOfDraft, draftsOf, type PairDraft } from "./pair-draft";
import { isObject, parseJson } from "./parse-json";
import type { Checked, Reading } from "./reading";
import { type ReadOptions, RecordFile } from "./record-file";
import { RecordReader } from "./record-reader";

export type ReadPair = PairContent & {
  id: string | null;
  row: number;
  model_written: boolean;
  simulated: boolean;
  credit: string | null;
  licence: string | null;
  /** The row's other columns. Translations of one row share a `group`. */
  extra: Record<string, unknown> | null;
};

/** An export gathers these in one column, `extra`, so that every row has the same columns. */
function extraOf(reader: RecordReader, { raw, fields }: FileRecord): Record<string, unknown> | null {
  const given = reader.value("extra");
  const parsed = typeof given === "string" ? parseJson(given) : given;
  // An escape inside the cell can hide what Postgres refuses, and such a cell is kept as the text that it is.
  const isSound = isObject(parsed) && !/\\u(0000|d[89a-f])/i.test(JSON.stringify(parsed));
  const entries: [string, unknown][] = isSound
    ? Object.entries(parsed)
    : given === null
      ? []
      : [["extra", given]];
  for (const [column, field] of fields.entries()) {
    const name = field === "keep" ? raw.names[column] : splitFields.find((each) => each === field);
    if (name === undefined || String(raw.cells[column] ?? "").trim() === "") continue;
    entries.push([keptColumns.find((own) => nameKey(own) === nameKey(name)) ?? name, raw.cells[column]]);
  }
  for (const field of splitFields) {
    if (!fields.includes(field) && reader.values[field]) entries.push([field, reader.values[field]]);
  }
  if (entries.length === 0) return null;
  const [name, value] = entries.find(([, kept]) => JSON.stringify(kept).length > limits.textCharacters) ?? [];
  if (value) reader.report(excerpt(name), message("files.extraTooLong", { limit: limits.textCharacters }));
  return Object.fromEntries(entries);
}

function textIn(reader: RecordReader, field: string): string | null {
  const value = reader.value(field);
  if (typeof value !== "string") return reader.name(field);
  if (value.length > limits.textCharacters)
    reader.report(field, message("forms.tooLong", { limit: limits.textCharacters }));
  return value;
}

/** Reads one pair a row, or one for each of a row's languages. docs/files.md gives the rules. */
export function readPairs(source: FileSource, options: ReadOptions = {}): Reading<ReadPair> {
  const file = new RecordFile(source, pairShape, options);
  const numberedIn = (drafts: PairDraft[]): ReturnType<typeof numbered> =>
    drafts.flatMap(({ answer, options }) => numbered(answer, options));
  const counting = new AnswerCounting(file, (record) => numberedIn(draftsOf(record, file)));
  const ids = new FirstRows();

  /** A row goes in whole or not at all. */
  function check(record: FileRecord, drafts: PairDraft[], into: Checked<ReadPair>): void {
    const { row } = record;
    const reader = new RecordReader(record, file.format);
    const id = reader.name("id");
    const otherRow = id === null ? undefined : ids.earlier(id, row);
    if (otherRow !== undefined) reader.report("id", message("files.repeatedId", { otherRow }));
    const facts = {
      row,
      model_written: reader.flag("model_written"),
      simulated: reader.flag("simulated"),
      credit: textIn(reader, "credit"),
      licence: textIn(reader, "licence"),
      extra: extraOf(reader, record),
    };
    const group =
      drafts[0]?.translation &&
      createHash("sha256").update(JSON.stringify(record.values)).digest("hex").slice(0, 16);
    const pairs: ReadPair[] = [];
    for (const draft of drafts) {
      const { translation } = draft;
      const content = contentOfDraft(draft, counting.from ?? 0);
      for (const problem of draft.reader.problems) {
        reader.problems.push(
          translation ? { ...problem, field: `${problem.field}:${translation}` } : problem,
        );
      }
      if (!content) continue;
      if (translation)
        pairs.push({
          id: id && `${id}-${translation}`,
          ...content,
          ...facts,
          extra: { group, ...facts.extra },
        });
      else pairs.push({ id, ...content, ...facts });
    }
    into.problems.push(...reader.problems);
    const keyUnknown = counting.from === null && numberedIn(drafts).length > 0;
    if (reader.problems.length === 0 && !keyUnknown) into.items.push(...pairs);
  }

  async function* batches(): AsyncGenerator<Checked<ReadPair>> {
    for await (const { records, problems } of file.batches()) {
      const hasPrompts = file.has("prompt_for_understanding") || file.has("prompt_for_generation");
      if (records.length > 0 && !hasPrompts) throw new Unreadable(pairShape.expected);
      const checked: Checked<ReadPair> = { items: [], problems };
      for (const record of records) {
        const drafts = draftsOf(record, file);
        if (counting.from === undefined && numberedIn(drafts).length > 0) {
          const isOwn = (name: string): boolean =>
            file.columns.some((column) => column.field === name && nameKey(column.name) === nameKey(name));
          await counting.settle(
            file.format === "json" && isOwn("answer") && isOwn("prompt_for_understanding"),
          );
        }
        check(record, drafts, checked);
      }
      yield checked;
    }
    counting.finish();
  }
  return { file, batches: batches(), warnings: () => [...file.warnings, ...counting.warnings] };
}
