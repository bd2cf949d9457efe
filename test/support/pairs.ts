import type { PairContent } from "@/lib/domain/pair";
import { importPairs } from "@/lib/features/pairs/import-pairs";
import { db } from "@/lib/server/runtime";
import type { Lab } from "./people";

/** Each `n` gives a different pair, whose key is the option "A request". */
export function pair(n: number, changes: Partial<PairContent> = {}): PairContent {
  return {
    context: `Office ${n} is cold.`,
    prompt_for_understanding: "What is “Can you close the window?”",
    options: ["A question", "A request", "A joke", "A threat"],
    answer: 1,
    prompt_for_generation: "Ask your colleague to close the window.",
    reference: [`Would you mind closing window ${n}?`],
    phenomenon: ["indirect speech act"],
    language: "en",
    ...changes,
  };
}

export function pairs(
  count: number,
  changes: (n: number) => Partial<PairContent> = () => ({}),
): PairContent[] {
  return Array.from({ length: count }, (_, n) => pair(n, changes(n)));
}

/** The `n` of the pair that a prompt or a view is about. */
export function pairNumber(text: string): number {
  return Number(/Office (\d+) is cold/.exec(text)?.[1]);
}

export function jsonLines(rows: object[]): { fileName: string; bytes: Uint8Array<ArrayBuffer> } {
  const text = rows.map((row) => JSON.stringify(row)).join("\n");
  return { fileName: "rows.jsonl", bytes: new TextEncoder().encode(text) };
}

/** Returns the ids of all the project's pairs, oldest first. */
export async function addPairs(
  { projectId, admin }: Lab,
  rows: PairContent[],
  accept = false,
): Promise<string[]> {
  await importPairs(admin, { projectId, ...jsonLines(rows), mapping: { answersFrom: 0 }, accept });
  const stored = await db().pair.findMany({ where: { projectId }, orderBy: { position: "asc" } });
  return stored.map(({ id }) => id);
}
