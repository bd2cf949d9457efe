import { message } from "@/lib/messages/message";
import type { FileProblem } from "./file-problem";
import type { FileRecords } from "./file-record";

export type NumberedAnswer = { row: number; number: number; options: number };

export type Counting = { from: 0 | 1 | null; problems: FileProblem[]; warnings: FileProblem[] };

/**
 * Whether a file's numbered answers count from 0 or from 1. A wrong guess moves every key by one and
 * nothing later would notice, so a table must prove it: with a 0, or with a number that only counting
 * from 1 allows. JSON is written by programs to the documented format, which counts from 0.
 */
export function answerCounting(answers: NumberedAnswer[], format: FileRecords["format"]): Counting {
  const [first] = answers;
  if (!first || answers.some(({ number }) => number === 0)) return { from: 0, problems: [], warnings: [] };
  const last = answers.find(({ number, options }) => number === options && options >= 2);
  const note = (
    row: number,
    key: "answersMayBeFromOne" | "answersFromOne" | "answersUnclear",
  ): FileProblem[] => [{ row, field: "answer", message: message(`files.${key}`, { count: answers.length }) }];

  if (format === "json") {
    // With a few answers, having no 0 is no surprise.
    const odd = last ?? (answers.length >= 10 ? first : undefined);
    return { from: 0, problems: [], warnings: odd ? note(odd.row, "answersMayBeFromOne") : [] };
  }
  if (last) return { from: 1, problems: [], warnings: note(last.row, "answersFromOne") };
  const inRange = answers.find(({ number, options }) => number > 0 && number < options);
  // Where no answer fits either way, each row gets its own, more exact, problem.
  if (!inRange) return { from: 0, problems: [], warnings: [] };
  return { from: null, problems: note(inRange.row, "answersUnclear"), warnings: [] };
}
