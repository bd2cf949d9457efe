import { optionLetter } from "@/lib/domain/pair";
import { parseJson } from "./parse-json";

/** Whether a cell sets out to be a list. "[laughs] Sure" does not. */
export function looksLikeList(cell: string): boolean {
  return /^\[\s*(["'“‘]|\]$|[\d\s.,-]+\]$)/.test(cell);
}

/** A list in JSON, or as Python prints one, which is what pandas saves. Null where it is broken. */
export function parseList(cell: string): unknown[] | null {
  const json = parseJson(cell);
  if (Array.isArray(json)) return json;
  // NumPy leaves out the commas.
  const entry = /\s*(?:'([^'\\]*(?:\\.[^'\\]*)*)'|"([^"\\]*(?:\\.[^"\\]*)*)")(?:\s*,|\s+|(?=\]))/y;
  const entries: string[] = [];
  let end = 1;
  entry.lastIndex = end;
  for (let match = entry.exec(cell); match; match = entry.exec(cell)) {
    entries.push(unescapePython(match[1] ?? match[2] ?? ""));
    end = entry.lastIndex;
  }
  return cell.slice(end).trim() === "]" ? entries : null;
}

/** Options in one cell. Never cut at commas, which most sentences hold. */
export function splitOptions(cell: string): string[] {
  const labelled = splitAtLabels(cell);
  if (labelled) return labelled;
  const separator = [/\|+/, /\n+/, /[;；]/].find((pattern) => pattern.test(cell));
  const options = separator ? cell.split(separator).map((option) => option.trim()) : [cell];
  return options.at(-1) === "" ? options.slice(0, -1) : options;
}

/** "(A) Yes (B) No" or "A. Yes B. No", where every label is written like the first. */
export function splitAtLabels(cell: string): string[] | null {
  const [, open, first, close] = /^([(（]?)([Aa])([)）.．、:：])/.exec(cell) ?? [];
  if (open === undefined || first === undefined) return null;
  const options: string[] = [];
  let rest = cell.slice(open.length + 2);
  for (let index = 1; index < 26; index++) {
    const letter = first === "A" ? optionLetter(index) : optionLetter(index).toLowerCase();
    const label = `${open ? `[${open}]` : ""}${letter}[${close}]`;
    // Where options have a separator, a label elsewhere is part of the text, as in "plan B."
    const before = /[\n|]/.test(cell) ? "[\\n|] *" : "(?<![A-Za-z0-9])";
    const match = new RegExp(before + label).exec(rest);
    if (!match) break;
    options.push(rest.slice(0, match.index));
    rest = rest.slice(match.index + match[0].length);
  }
  return options.length > 0 ? [...options, rest].map((option) => option.trim().replace(/[;；]$/, "")) : null;
}

function unescapePython(text: string): string {
  const named: Record<string, string> = { n: "\n", r: "\r", t: "\t" };
  return text.replace(/\\(x[0-9a-f]{2}|u[0-9a-f]{4}|U000[0-9a-f]{5}|.)/g, (_, code: string) =>
    code.length > 1 ? String.fromCodePoint(Number.parseInt(code.slice(1), 16)) : (named[code] ?? code),
  );
}
