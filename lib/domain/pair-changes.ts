import { contentOf, optionLetter, type PairContent } from "./pair";

export type FieldChange = { field: keyof PairContent; before: string; after: string };

function shown(pair: PairContent, field: keyof PairContent): string {
  if (field === "answer") return pair.answer === null ? "" : optionLetter(pair.answer);
  if (field === "options")
    return pair.options.map((text, index) => `${optionLetter(index)}. ${text}`).join("\n");
  return [pair[field] ?? ""].flat().join("\n");
}

/** The fields in which two revisions differ, each as text. */
export function pairChanges(before: PairContent, after: PairContent): FieldChange[] {
  const fields = Object.keys(contentOf(after)) as (keyof PairContent)[];
  return fields
    .filter((field) => JSON.stringify(before[field]) !== JSON.stringify(after[field]))
    .map((field) => ({ field, before: shown(before, field), after: shown(after, field) }));
}
