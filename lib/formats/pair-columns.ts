import { nameKey } from "./file-record";

const fields = [
  "id",
  "context",
  "prompt_for_understanding",
  "options",
  "answer",
  "prompt_for_generation",
  "reference",
  "phenomenon",
  "language",
  "model_written",
  "simulated",
];

const fieldByKey = new Map([
  ...fields.map((field) => [nameKey(field), field] as const),
  ["choices", "options"],
  ["references", "reference"],
  ["phenomena", "phenomenon"],
]);

/** A list spread over columns gives fields such as `option_1` and `reference_2`. A is `option_1`. */
export function pairFields(names: string[]): (string | null)[] {
  const keys = names.map(nameKey);
  // A lone "n" or "x" is some other column, so bare letters count only in a run from A.
  let run = 0;
  while (run < 26 && keys.includes(String.fromCharCode(97 + run))) run++;

  return keys.map((key) => {
    if (/^[a-z]$/.test(key)) return place(key) <= run ? `option_${place(key)}` : null;
    const [, list, label] = /^(option|choice|reference)([a-z]|\d{1,2})$/.exec(key) ?? [];
    if (fieldByKey.has(key) || label === undefined) return fieldByKey.get(key) ?? null;
    return `${list === "reference" ? "reference" : "option"}_${place(label)}`;
  });
}

function place(label: string): number {
  return /\d/.test(label) ? Number(label) : label.charCodeAt(0) - 96;
}
