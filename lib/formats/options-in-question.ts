import { optionLetter } from "@/lib/domain/pair";
import { splitAtLabels } from "./list-cell";

export type SplitQuestion = { question: string; options: string[] };

const labelled = /^\s*[(（[]?([A-Za-z]|\d{1,2})(?:[)）\]．、:：]|\.(?!\d))\s*(.*)$/;
const promptsAnswer = /^\s*(answer|答案|回答)\s*[:：]?\s*$/i;
const introducesOptions = /\n\s*(options|choices|选项)\s*[:：]?\s*$/i;

function labelAt(index: number, first: string): string {
  return first === "1"
    ? String(index + 1)
    : first === "A"
      ? optionLetter(index)
      : optionLetter(index).toLowerCase();
}

/** The options from the line `start` on. A line with no label goes on with the option above it. */
function optionsFrom(lines: string[], start: number): SplitQuestion | null {
  const [, first = ""] = labelled.exec(lines[start] ?? "") ?? [];
  if (!["A", "a", "1"].includes(first)) return null;
  const options: string[][] = [];
  for (const line of lines.slice(start)) {
    const [, label, text = ""] = labelled.exec(line) ?? [];
    if (label === labelAt(options.length, first)) options.push([text]);
    // A label out of turn is a typing slip or a dialogue. Gluing it to its neighbour would move the answer.
    else if (label !== undefined) return null;
    else if (line.trim() !== "" && !promptsAnswer.test(line)) options.at(-1)?.push(line);
  }
  if (options.length < 2) return null;
  // Where every other option has one line, what follows the last is more of the question.
  const after = options.slice(0, -1).every(({ length }) => length === 1)
    ? (options.at(-1)?.splice(1) ?? [])
    : [];
  const before = lines.slice(0, start).join("\n").replace(introducesOptions, "").trim();
  return {
    question: [before, ...after].join("\n").trim(),
    options: options.map((own) => own.join("\n").trim()),
  };
}

/** Takes the options out of a question that ends with them. The last run counts, since "A:" may be a speaker. */
export function optionsInQuestion(text: string): SplitQuestion | null {
  const lines = text.split(/\r\n?|\n/);
  for (let start = lines.length - 1; start >= 0; start--) {
    const split = optionsFrom(lines, start);
    if (split) return split;
    const line = lines[start] ?? "";
    const at = start === lines.length - 1 ? line.search(/[(（][Aa][)）]|(?<=^|[\s?？。:：])A[.)．、]/) : -1;
    const options = at >= 0 ? splitAtLabels(line.slice(at)) : null;
    if (options)
      return { question: [...lines.slice(0, start), line.slice(0, at)].join("\n").trim(), options };
  }
  return null;
}
