import { z } from "zod";
import { type Message, message } from "@/lib/messages/message";
import { issueWith } from "./field-problems";
import { limits } from "./limits";
import { nameText, optionalText, requiredText } from "./text";

/**
 * One situation with an understanding question, a generation task, or both. The field names are
 * those of the file formats, in the database too. An absent half is null with empty lists.
 */
export type PairContent = {
  context: string;
  prompt_for_understanding: string | null;
  options: string[];
  /** An index into `options`, from 0. */
  answer: number | null;
  prompt_for_generation: string | null;
  reference: string[];
  phenomenon: string[];
  language: string;
};

export type Understanding = { prompt_for_understanding: string; answer: number };
export type Generation = { prompt_for_generation: string };

export function hasUnderstanding<P extends PairContent>(pair: P): pair is P & Understanding {
  return pair.prompt_for_understanding !== null && pair.answer !== null;
}

export function hasGeneration<P extends PairContent>(pair: P): pair is P & Generation {
  return pair.prompt_for_generation !== null;
}

export function optionLetter(index: number): string {
  return String.fromCharCode(65 + index);
}

/** Drops whatever else a row or a file's record carries, and fixes the order of the fields. */
export function contentOf(pair: PairContent): PairContent {
  return {
    context: pair.context,
    prompt_for_understanding: pair.prompt_for_understanding,
    options: pair.options,
    answer: pair.answer,
    prompt_for_generation: pair.prompt_for_generation,
    reference: pair.reference,
    phenomenon: pair.phenomenon,
    language: pair.language,
  };
}

/** Phenomena match by name, whatever the case or spacing. */
export const phenomenonName = nameText.overwrite((name) => name.toLowerCase().replace(/\s+/g, " "));

export const languageTag = z
  .string()
  .trim()
  .refine((tag) => /^[a-z]{2,3}(-[A-Za-z0-9]{2,8}){0,3}$/.test(tag), issueWith(message("forms.language")));

const prompt = optionalText()
  .nullable()
  .default(null)
  .overwrite((text) => text || null);

const fields = z.object({
  context: optionalText().default(""),
  prompt_for_understanding: prompt,
  options: z.array(requiredText()).max(limits.options).default([]),
  answer: z.int().nullable().default(null),
  prompt_for_generation: prompt,
  reference: z.array(requiredText()).max(limits.references).default([]),
  phenomenon: z
    .array(phenomenonName)
    .min(1)
    .max(limits.phenomena)
    .overwrite((names) => [...new Set(names)]),
  language: languageTag,
});

type Report = (field: keyof PairContent, text: Message) => void;

function checkUnderstanding(
  { prompt_for_understanding, options, answer }: PairContent,
  report: Report,
): void {
  if (prompt_for_understanding === null) report("prompt_for_understanding", message("forms.questionMissing"));
  if (options.length < 2) report("options", message("forms.optionsMissing"));
  const repeat = options.findIndex((option, index) => option !== "" && options.indexOf(option) < index);
  if (repeat >= 0) {
    const first = optionLetter(options.indexOf(options[repeat] ?? ""));
    report("options", message("forms.optionsRepeat", { first, second: optionLetter(repeat) }));
  }
  if (answer === null) report("answer", message("forms.answerMissing"));
  else if (options.length >= 2 && (answer < 0 || answer >= options.length)) {
    report("answer", message("forms.answerOutOfRange", { answer, last: options.length - 1 }));
  }
}

function reporter(context: z.RefinementCtx): Report {
  return (field, text) => context.addIssue({ code: "custom", path: [field], ...issueWith(text) });
}

/** What an import accepts: either half may be absent, but none may be there in part. */
export const pairContent = fields.superRefine((pair, context) => {
  const report = reporter(context);
  const asks = pair.prompt_for_understanding !== null || pair.options.length > 0 || pair.answer !== null;
  if (asks) checkUnderstanding(pair, report);
  if (hasGeneration(pair)) return;
  if (pair.reference.length > 0) report("prompt_for_generation", message("forms.taskMissing"));
  else if (!asks) report("prompt_for_understanding", message("forms.noHalf"));
});

/** What an annotator writes: a situation and both halves, whole. */
export const writtenPairContent = fields.superRefine((pair, context) => {
  const report = reporter(context);
  for (const field of ["context", "prompt_for_understanding", "prompt_for_generation"] as const) {
    if (!pair[field]) report(field, message("forms.required"));
  }
  checkUnderstanding({ ...pair, prompt_for_understanding: "" }, report);
  if (pair.reference.length === 0) report("reference", message("forms.referenceMissing"));
});
