import { fieldProblems } from "@/lib/domain/field-problems";
import { contentOf, type PairContent, pairContent } from "@/lib/domain/pair";
import { message } from "@/lib/messages/message";
import { answerCounting, type Counting, type NumberedAnswer } from "./answer-counting";
import { type FileProblem, fileProblem, inRowOrder } from "./file-problem";
import { answerOf, type GivenAnswer } from "./pair-answer";
import { pairFields } from "./pair-columns";
import { guessLanguage, languageTag } from "./pair-language";
import { optionsOf, phenomenaOf, referencesOf } from "./pair-lists";
import { type RecordShape, readRecords } from "./read-records";
import { RecordReader } from "./record-reader";

export type ReadPair = PairContent & {
  id: string | null;
  row: number;
  model_written: boolean;
  simulated: boolean;
};

export type ReadPairs = {
  /** The rows without problems. */
  items: ReadPair[];
  problems: FileProblem[];
  /** What was read, but may not be what the file's author meant. Show these. */
  warnings: FileProblem[];
};

export type ReadPairsOptions = {
  /** The number of the first option, where answers are numbers. Left out, the file has to show it. */
  answersFrom?: 0 | 1;
};

type Draft = { reader: RecordReader; options: unknown[]; answer: GivenAnswer };

const shape: RecordShape = { fieldsOf: pairFields, expected: message("files.pairColumns") };

/** Reads one pair a row from CSV, TSV, JSON Lines or JSON. docs/files.md gives the rules. */
export function readPairs(
  bytes: Uint8Array,
  fileName: string,
  { answersFrom }: ReadPairsOptions = {},
): ReadPairs {
  const { format, records, fields, problems, warnings } = readRecords(bytes, fileName, shape);
  const hasPrompts = fields.has("prompt_for_understanding") || fields.has("prompt_for_generation");
  if (format === "table" && records.length > 0 && !hasPrompts) {
    return { items: [], problems: [fileProblem(shape.expected)], warnings };
  }

  const drafts = records.map((record): Draft => {
    const reader = new RecordReader(record, format);
    const options = optionsOf(reader);
    return { reader, options, answer: answerOf(reader, options, answersFrom !== undefined) };
  });
  const counting: Counting =
    answersFrom === undefined
      ? answerCounting(drafts.flatMap(numberedAnswer), format)
      : { from: answersFrom, problems: [], warnings: [] };

  const items: ReadPair[] = [];
  const rowById = new Map<string, number>();
  for (const draft of drafts) {
    const { reader } = draft;
    const id = reader.name("id");
    const otherRow = id === null ? undefined : rowById.get(id);
    if (otherRow !== undefined) reader.report("id", message("files.repeatedId", { otherRow }));
    else if (id !== null) rowById.set(id, reader.row);
    const marks = { model_written: reader.flag("model_written"), simulated: reader.flag("simulated") };
    const content = validated(draft, counting.from);
    const keyUnknown = counting.from === null && numberedAnswer(draft).length > 0;
    for (const problem of reader.problems) problems.push(problem);
    if (content && reader.problems.length === 0 && !keyUnknown) {
      items.push({ id, ...content, row: reader.row, ...marks });
    }
  }
  return {
    items,
    problems: inRowOrder(problems.concat(counting.problems)),
    warnings: [...warnings, ...counting.warnings],
  };
}

function numberedAnswer({ reader, options, answer }: Draft): NumberedAnswer[] {
  return answer && "number" in answer
    ? [{ row: reader.row, number: answer.number, options: options.length }]
    : [];
}

function validated(draft: Draft, from: Counting["from"]): PairContent | null {
  const { reader, options } = draft;
  const texts = {
    context: reader.value("context") ?? "",
    prompt_for_understanding: reader.value("prompt_for_understanding"),
    prompt_for_generation: reader.value("prompt_for_generation"),
  };
  const language = reader.name("language");
  const parsed = pairContent.safeParse({
    ...texts,
    options,
    answer: answerIndex(draft, from),
    reference: referencesOf(reader),
    phenomenon: phenomenaOf(reader),
    language:
      language === null
        ? guessLanguage(textIn([...Object.values(texts), ...options]))
        : languageTag(language),
  });
  if (parsed.success) return contentOf(parsed.data);
  // A field that could not be read looks missing to the schema, and one message about it is enough.
  const reported = new Set(reader.problems.map(({ field }) => field));
  for (const problem of fieldProblems(parsed.error)) {
    if (!reported.has(problem.field)) reader.report(problem.field, problem.message);
  }
  return null;
}

function answerIndex({ reader, options, answer }: Draft, from: Counting["from"]): number | null {
  if (answer === null || "index" in answer) return answer?.index ?? null;
  const first = from ?? 0;
  const index = answer.number - first;
  if (options.length >= 2 && (index < 0 || index >= options.length)) {
    const values = { answer: answer.number, first, last: options.length - 1 + first };
    reader.report("answer", message("files.answerOutOfRange", values));
  }
  return index;
}

function textIn(values: unknown[]): string {
  return values.filter((value) => typeof value === "string").join(" ");
}
