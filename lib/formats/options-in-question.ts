import { optionLetter } from "@/lib/domain/pair";
import { splitAtLabels } from "./list-cell";

/** `key` is the letter after a closing "Answer:", which must not stay in the question. */
export type SplitQuestion = { question: string; options: string[]; key?: string };

const labelled = /^\s*([(（[]?)([A-Za-z]|\d{1,2})([)）\]．、:：]|\.(?!\d))\s*(.*)$/;
const closingAnswer = /\n\s*(?:(?:correct )?answer|key|(?:正确)?答案|回答)\s*(?:[:：]\s*(.*))?$/i;
const introducesOptions = /(?:^|\s)(options|choices|选项)\s*[:：]\s*$/i;

function labelAt(index: number, first: string): string {
  if (first === "1") return String(index + 1);
  return first === "A" ? optionLetter(index) : optionLetter(index).toLowerCase();
}

const questionOf = (before: string[], after: string[] = []): string =>
  [before.join("\n").replace(introducesOptions, "").trim(), ...after].join("\n").trim();

/** The options from the line `start` on. A line with no label goes on with the option above it. */
function optionsFrom(lines: string[], start: number): SplitQuestion | null {
  const [, open = "", first = "", close = ""] = labelled.exec(lines[start] ?? "") ?? [];
  if (!["A", "a", "1"].includes(first)) return null;
  const options: string[][] = [];
  const rest = lines.slice(start);
  for (let line = rest.shift(); line !== undefined; line = rest.shift()) {
    const [, , label, , text = ""] = labelled.exec(line) ?? [];
    if (label === undefined) {
      if (line.trim() !== "") options.at(-1)?.push(line);
      continue;
    }
    // A label out of turn is a typing slip or a dialogue. Gluing it to its neighbour would move the answer.
    if (label !== labelAt(options.length, first)) return null;
    // Exam papers put several options on a line.
    const next = open + labelAt(options.length + 1, first) + close;
    const onItsOwnLine = rest.some((later) => later.trimStart().startsWith(next));
    const at = onItsOwnLine ? -1 : text.replace(/\s/g, " ").indexOf(` ${next}`);
    const shares = at > 0 && labelled.exec(text.slice(at))?.[4];
    options.push([shares ? text.slice(0, at) : text]);
    if (shares) rest.unshift(text.slice(at));
  }
  if (options.length < 2) return null;
  // Where every other option has one line, what follows the last is more of the question.
  const after = options.slice(0, -1).every(({ length }) => length === 1)
    ? (options.at(-1)?.splice(1) ?? [])
    : [];
  // "A:" and "B:" are speakers too, unless they end the text and follow a question.
  const areSpeakers =
    /[:：]/.test(close) && (after.length > 0 || !/[?？:：]$/.test(lines.slice(0, start).join("").trim()));
  if (areSpeakers) return null;
  return {
    question: questionOf(lines.slice(0, start), after),
    options: options.map((own) => own.join("\n").trim()),
  };
}

function optionsInLastLine(lines: string[]): SplitQuestion | null {
  const line = lines.at(-1) ?? "";
  const at = line.search(/[(（][Aa][)）]|(?<=^|[\s?？。:：])A[.)．、]/);
  const options = at >= 0 ? splitAtLabels(line.slice(at)) : null;
  return options && { question: questionOf([...lines.slice(0, -1), line.slice(0, at)]), options };
}

/** Takes the options out of a question that ends with them. The last run counts. */
export function optionsInQuestion(given: string): SplitQuestion | null {
  const text = given.replace(/\r\n?/g, "\n").trim();
  const closing = closingAnswer.exec(text);
  const lines = text.slice(0, closing?.index).trim().split("\n");
  let split = optionsInLastLine(lines);
  for (let start = lines.length - 1; start >= 0 && !split; start--) split = optionsFrom(lines, start);
  const key = closing?.[1]?.replace(/^[\s_.…]+$/, "");
  return split && key ? { ...split, key } : split;
}
