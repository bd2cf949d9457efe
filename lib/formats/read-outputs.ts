import { importFields } from "@/lib/domain/import-fields";
import { limits } from "@/lib/domain/limits";
import { message } from "@/lib/messages/message";
import { AnswerCounting } from "./answer-counting";
import type { RecordShape } from "./column-map";
import { excerpt, type FileProblem, fileProblem } from "./file-problem";
import { byAlias, byOwnName, type FileRecord, nameKey } from "./file-record";
import { type FileSource, Unreadable } from "./file-source";
import { FirstRows } from "./first-rows";
import { answerIndex, answerOf, type GivenAnswer, numbered } from "./pair-answer";
import { parseNumber } from "./parse-number";
import type { Checked, Reading } from "./reading";
import { type ReadOptions, RecordFile } from "./record-file";
import { RecordReader } from "./record-reader";

/** A pair of the release that the outputs answer, and every id by which a file may name it. */
export type Target = {
  revisionId: string;
  ids: string[];
  options: string[];
  key: number | null;
  generates: boolean;
};

const statuses = ["complete", "cutOff", "empty", "refused", "failed", "pending"] as const;

export type ReadOutput = {
  system: string;
  revisionId: string;
  half: "understanding" | "generation";
  sample: number;
  status: Exclude<(typeof statuses)[number], "pending">;
  choice: number | null;
  text: string;
  thinking: string | null;
  simulated: boolean;
};

/** Reads a model's own words as a run would, and gives null where they name no option. */
export type ReadChoice = (text: string, options: string[]) => number | null;

const ownFields = byOwnName(importFields.outputs);
const aliases = {
  pair_id: ["item_id", "id", "question_id", "编号"],
  system: ["model", "model_name", "模型"],
  answer: ["choice", "prediction", "predicted", "model_answer", "答案"],
  reply: ["output", "response", "completion", "generation", "candidate", "text", "回复"],
};

const shape: RecordShape = {
  fieldsOf(names) {
    const fields = ownFields(names);
    // Beside a prediction, or beside the pair's own question or options, a column named "answer" is the key.
    const signs = [
      ...aliases.answer.slice(0, -1),
      "model_letter",
      "prompt_for_understanding",
      "question",
      "options",
      "choices",
      "option_a",
      "option_1",
      "问题",
      "选项",
    ];
    const hasKey = names.some((name) => signs.some((sign) => nameKey(sign) === nameKey(name)));
    const own = fields.map((field) => (hasKey && field === "answer" ? null : field));
    return byAlias(names, own, hasKey ? { ...aliases, answer: aliases.answer.slice(0, -1) } : aliases);
  },
  expected: message("files.outputColumns"),
  fields: { listed: importFields.outputs },
};

function oneOf<Choice extends string>(
  reader: RecordReader,
  field: string,
  choices: readonly Choice[],
): Choice | null {
  const given = reader.name(field);
  const choice = given && choices.find((each) => nameKey(each) === nameKey(given));
  if (given && !choice) reader.report(field, message("forms.notOneOf", { choices: choices.join(", ") }));
  return choice || null;
}

/** A model may well say "NA" or "null", so nothing here stands for "no value". */
function textIn(reader: RecordReader, field: string): string {
  const value = reader.value(field) ?? reader.values[field] ?? "";
  if (typeof value === "object") reader.report(field, message("files.notAName"));
  const text = String(value).trim();
  if (text.length > limits.textCharacters)
    reader.report(field, message("forms.tooLong", { limit: limits.textCharacters }));
  return text;
}

/** Reads what models answered elsewhere, one pair or one half of it a row. docs/files.md gives the rules. */
export function readOutputs(
  source: FileSource,
  targets: Target[],
  readChoice: ReadChoice,
  options: ReadOptions = {},
): Reading<ReadOutput> {
  const file = new RecordFile(source, shape, options);
  const byId = new Map<string, Target | null>();
  for (const target of targets)
    for (const id of new Set(target.ids)) byId.set(id, byId.has(id) ? null : target);
  const seen = new FirstRows();
  const unreadable: number[] = [];
  const answers = { all: 0, right: 0 };

  /** What a model says can be anything, so an answer that names no option is no fault of the file's. */
  function given(record: FileRecord, { options: choices }: Target): GivenAnswer {
    const reader = new RecordReader(record, file.format);
    const letter = reader.value("model_letter");
    return answerOf(
      reader,
      choices,
      options.answersFrom !== undefined,
      letter === null ? undefined : String(letter),
    );
  }
  const counting = new AnswerCounting(file, (record) => {
    const target = byId.get(new RecordReader(record, file.format).name("pair_id") ?? "");
    return target ? numbered(given(record, target), target.options) : [];
  });

  async function outputsOf(reader: RecordReader, record: FileRecord): Promise<ReadOutput[]> {
    const [id, system] = [reader.requiredName("pair_id"), reader.requiredName("system")];
    const target = byId.get(id);
    if (id && !target)
      reader.report("pair_id", message(target === null ? "files.twoPairs" : "files.noSuchPair", { id }));
    const sample = parseNumber(reader.value("sample") ?? 0) ?? -1;
    if (!Number.isInteger(sample) || sample < 0 || sample > 1_000_000) {
      reader.report("sample", message("files.notACount", { value: excerpt(reader.value("sample")) }));
    }
    const half = oneOf(reader, "half", ["understanding", "generation"]);
    const status = oneOf(reader, "status", statuses);
    const [reply, thinking] = [textIn(reader, "reply"), textIn(reader, "thinking") || null];
    const answered = excerpt(reader.value("model_letter") ?? "") || textIn(reader, "answer");
    if (!target || status === "pending") return [];

    // An empty cell is a model that said nothing. A JSON field that is absent was never asked for.
    const has = (field: string): boolean => field in record.values;
    const common = {
      system,
      revisionId: target.revisionId,
      sample,
      thinking,
      simulated: reader.flag("simulated"),
    };
    const stated = (text: string): Pick<ReadOutput, "text" | "status"> => ({
      text,
      status: text === "" && (status ?? "complete") === "complete" ? "empty" : (status ?? "complete"),
    });
    const outputs: ReadOutput[] = [];
    // With no generation half, a pair's reply can only be to its question.
    const repliesToQuestion = half === "understanding" || (half === null && !target.generates);
    const text = repliesToQuestion ? reply || answered : answered;
    const hasAnswers = repliesToQuestion || has("answer") || has("model_letter");
    if (half !== "generation" && hasAnswers && (target.options.length > 0 || text !== "")) {
      if (target.options.length === 0)
        reader.report("answer", message("files.noSuchHalf", { half: "understanding" }));
      const answer = given(record, target);
      if (answer && "number" in answer) await counting.settle(false);
      // An export's empty letter says that no option could be read, and that stands.
      const read = (): number | null =>
        has("model_letter") ? null : readChoice(answered || text, target.options);
      const choice = answer ? answerIndex(reader, answer, target.options, counting.from ?? 0) : read();
      if (choice === null && (status ?? "complete") === "complete") unreadable.push(reader.row);
      answers.all++;
      answers.right += Number(choice === target.key);
      outputs.push({ ...common, half: "understanding", choice, ...stated(text) });
    }
    if (!repliesToQuestion && has("reply")) {
      if (!target.generates) reader.report("reply", message("files.noSuchHalf", { half: "generation" }));
      outputs.push({ ...common, half: "generation", choice: null, ...stated(reply) });
    }
    for (const output of outputs) {
      const otherRow = seen.earlier([system, target.revisionId, output.half, sample].join("\0"), reader.row);
      if (otherRow === undefined) continue;
      reader.report("pair_id", message("files.repeatedOutput", { otherRow }));
      break;
    }
    return outputs;
  }

  async function* batches(): AsyncGenerator<Checked<ReadOutput>> {
    for await (const { records, problems } of file.batches()) {
      const says = ["answer", "model_letter", "reply"].some((field) => file.has(field));
      if (records.length > 0 && !(file.has("pair_id") && says)) throw new Unreadable(shape.expected);
      if (records.length > 0 && !file.has("system"))
        throw new Unreadable(message("files.noSystem"), null, "system");
      const items: ReadOutput[] = [];
      for (const record of records) {
        const reader = new RecordReader(record, file.format);
        const outputs = await outputsOf(reader, record);
        if (reader.problems.length === 0) items.push(...outputs);
        problems.push(...reader.problems);
      }
      yield { items, problems };
    }
    counting.finish();
  }

  function warnings(): FileProblem[] {
    const text = message("files.unreadableAnswers", { count: unreadable.length });
    return [
      ...file.warnings,
      ...counting.warnings,
      ...(answers.all >= 10 && answers.right === answers.all ? [fileProblem(message("files.allRight"))] : []),
      ...unreadable.slice(0, 1).map((row) => ({ row, field: "answer", message: text })),
    ];
  }
  return { file, batches: batches(), warnings };
}
