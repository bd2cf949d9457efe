// One record on its way to a pair, or to one pair for each language that it has columns for.
import { fieldProblems } from "@/lib/domain/field-problems";
import { fieldAndLanguage } from "@/lib/domain/import-fields";
import { contentOf, type PairContent, pairContent } from "@/lib/domain/pair";
import type { FileRecord } from "./file-record";
import { optionsInQuestion } from "./options-in-question";
import { answerIndex, answerOf, type GivenAnswer } from "./pair-answer";
import { guessLanguage, languageTag } from "./pair-language";
import { optionsOf, phenomenaOf, referencesOf } from "./pair-lists";
import type { RecordFile } from "./record-file";
import { RecordReader } from "./record-reader";

/** `translation` is the language of the columns that it came from, where they name one. */
export type PairDraft = {
  reader: RecordReader;
  question: unknown;
  options: unknown[];
  answer: GivenAnswer;
  translation: string | null;
};

function draftOf(reader: RecordReader, file: RecordFile, translation: string | null): PairDraft {
  const asked = reader.value("prompt_for_understanding");
  const given = optionsOf(reader);
  const inside = given.length === 0 && typeof asked === "string" ? optionsInQuestion(asked) : null;
  const options = inside?.options ?? given;
  const answer = answerOf(reader, options, file.options.answersFrom !== undefined, inside?.key);
  return { reader, question: inside?.question ?? asked, options, answer, translation };
}

export function draftsOf({ row, values }: FileRecord, file: RecordFile): PairDraft[] {
  const shared = new RecordReader({ row, values }, file.format);
  const translations = new Map<string, Record<string, unknown>>();
  for (const target in values) {
    // A language whose cells are all empty has not been translated yet.
    if (!target.includes(":") || shared.value(target) === null) continue;
    const [field, language] = fieldAndLanguage(target);
    if (language)
      translations.set(language, { ...translations.get(language), [field]: values[target], language });
  }
  if (translations.size === 0) return [draftOf(shared, file, null)];
  return [...translations].map(([language, own]) =>
    draftOf(new RecordReader({ row, values: { ...values, ...own } }, file.format), file, language),
  );
}

/** Null where it has a problem, which its reader then holds. */
export function contentOfDraft(
  { reader, question, options, answer }: PairDraft,
  from: number,
): PairContent | null {
  const [context, task, language] = [
    reader.value("context") ?? "",
    reader.value("prompt_for_generation"),
    reader.name("language"),
  ];
  const allText = (): string =>
    [context, question, task, ...options].filter((text) => typeof text === "string").join(" ");
  const parsed = pairContent.safeParse({
    context,
    prompt_for_understanding: question,
    prompt_for_generation: task,
    options,
    answer: answerIndex(reader, answer, options, from),
    reference: referencesOf(reader),
    phenomenon: phenomenaOf(reader),
    language: language === null ? guessLanguage(allText()) : languageTag(language),
  });
  if (parsed.success) return contentOf(parsed.data);
  // A field that could not be read looks missing to the schema, and one message about it is enough.
  const reported = new Set(reader.problems.map(({ field }) => field));
  for (const problem of fieldProblems(parsed.error)) {
    if (!reported.has(problem.field)) reader.report(problem.field, problem.message);
  }
  return null;
}
