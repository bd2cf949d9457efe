import { optionLetter } from "@/lib/domain/pair";
import { message } from "@/lib/messages/message";
import type { NumberedAnswer } from "./answer-counting";
import { excerpt } from "./file-problem";
import { parseNumber } from "./parse-number";
import type { RecordReader } from "./record-reader";

/** An option's index, or a number that becomes one once it is known where the file starts counting. */
export type GivenAnswer = { index: number } | { number: number } | null;

/**
 * `countingKnown` says that the user has declared the answers to be numbers, by saying where they start.
 * `written` is a letter from elsewhere in the row: a key inside the question, or a model's choice.
 */
export function answerOf(
  reader: RecordReader,
  options: unknown[],
  countingKnown: boolean,
  written?: string,
): GivenAnswer {
  const answer = inAnswerField(reader, options, countingKnown);
  const letter = reader.value("answer_letter") ?? written ?? null;
  if (letter === null) return answer;
  const index = indexOfLetter(String(letter), options);
  if (index === null || index >= options.length) {
    reader.report("answer", message("files.answerUnknown", { value: excerpt(letter) }));
    return null;
  }
  const agrees =
    !answer || ("index" in answer ? answer.index === index : [index, index + 1].includes(answer.number));
  if (!agrees) reader.report("answer", message("files.twoAnswers", { letter: optionLetter(index) }));
  return { index };
}

function inAnswerField(reader: RecordReader, options: unknown[], countingKnown: boolean): GivenAnswer {
  const value = reader.value("answer");
  if (value === null) return null;
  const parsed = parseNumber(value);
  const number = Number.isSafeInteger(parsed) ? parsed : null;
  if (number !== null && (countingKnown || typeof value === "number")) return { number };

  const text = typeof value === "object" ? "" : String(value);
  const byText = indexOfText(text, options);
  const byLetter = indexOfLetter(text, options);
  if (byText === null && number !== null) return { number };

  const byCounting = number === null ? [] : [number, number - 1];
  const readings = [byText, byLetter, ...byCounting].filter((index) => index !== null);
  const [index, rival] = new Set(readings.filter((reading) => reading >= 0 && reading < options.length));
  if (index !== undefined && rival === undefined) return { index };
  if (index !== undefined && rival !== undefined) {
    const values = { value: excerpt(value), first: optionLetter(index), second: optionLetter(rival) };
    reader.report("answer", message("files.answerAmbiguous", values));
  } else if (options.length >= 2) {
    reader.report("answer", message("files.answerUnknown", { value: excerpt(value) }));
  } else return { index: 0 };
  return null;
}

export function numbered(answer: GivenAnswer, options: unknown[]): NumberedAnswer[] {
  return answer && "number" in answer ? [{ number: answer.number, options: options.length }] : [];
}

export function answerIndex(
  reader: RecordReader,
  answer: GivenAnswer,
  options: unknown[],
  first: number,
): number | null {
  if (answer === null || "index" in answer) return answer?.index ?? null;
  const index = answer.number - first;
  if (options.length >= 2 && (index < 0 || index >= options.length)) {
    const values = { answer: answer.number, first, last: options.length - 1 + first };
    reader.report("answer", message("files.answerOutOfRange", values));
  }
  return index;
}

function indexOfText(text: string, options: unknown[]): number | null {
  const texts = options.map((option) => (typeof option === "string" ? option.trim() : null));
  if (texts.includes(text)) return texts.indexOf(text);
  // Most answers are one letter, which no sentence needs to be compared with.
  const loosely = texts.map((option) =>
    option === null || option.length > 4 * text.length + 4 ? null : loose(option),
  );
  const wanted = loose(text);
  const index = loosely.indexOf(wanted);
  return index >= 0 && index === loosely.lastIndexOf(wanted) ? index : null;
}

/** "B", "(b)" or "Option B", alone or followed by that option's text. */
function indexOfLetter(text: string, options: unknown[]): number | null {
  const [, letter, rest = ""] =
    /^(?:option[ _])?\(?([a-z])(?:$|[).:、](.*)$)/is.exec(text.normalize("NFKC")) ?? [];
  if (letter === undefined) return null;
  const index = letter.toUpperCase().charCodeAt(0) - 65;
  return loose(rest) === "" || indexOfText(rest.trim(), options) === index ? index : null;
}

function loose(text: string): string {
  return text
    .normalize("NFKC")
    .toLowerCase()
    .replace(/\s+/g, " ")
    .replace(/[‘’]/g, "'")
    .trim()
    .replace(/[.。]$/, "");
}
