import { type Message, message } from "@/lib/messages/message";
import { seededRandom, shuffled } from "@/lib/stats/random";
import { seededPermutation } from "@/lib/stats/seeded-permutation";
import { type FieldProblem, fieldProblems } from "../field-problems";
import { hasUnderstanding, type PairContent, pairContent } from "../pair";
import { textOf } from "../quality/words";
import { fillSlots } from "./parse-slots";
import { combinationsOf, type TemplateContent } from "./template";

/** `rows` has the row that was taken from each table, from 0. */
export type Unusable = { rows: number[]; problem: FieldProblem };
export type Filled = { rows: number[]; pair: PairContent } | Unusable;

/** The order depends on the pair's words alone, so that no seed or version can pass off a reordered copy as new. */
function withOptionsShuffled(pair: PairContent): PairContent {
  if (!hasUnderstanding(pair)) return pair;
  const sorted = pair.options.toSorted();
  const options = shuffled(sorted, seededRandom(textOf({ ...pair, options: sorted })));
  return { ...pair, options, answer: options.indexOf(pair.options[pair.answer] ?? "") };
}

export function fillTemplate({ pair, tables }: TemplateContent, rows: number[]): Filled {
  const values = new Map(
    tables.flatMap((table, index) =>
      table.slots.map((slot, column) => [slot, table.rows[rows[index] ?? 0]?.[column] ?? ""] as const),
    ),
  );
  const fill = (text: string | null): string => fillSlots(text ?? "", values);
  const parsed = pairContent.safeParse({
    ...pair,
    context: fill(pair.context),
    prompt_for_understanding: fill(pair.prompt_for_understanding),
    options: pair.options.map(fill),
    prompt_for_generation: fill(pair.prompt_for_generation),
    reference: pair.reference.map(fill),
  });
  if (parsed.success) return { rows, pair: withOptionsShuffled(parsed.data) };
  const [problem = { field: "", message: message("forms.invalid") }] = fieldProblems(parsed.error);
  return { rows, problem };
}

function rowsOf({ tables }: TemplateContent, combination: bigint): number[] {
  let rest = combination;
  return tables.map(({ rows }) => {
    const row = Number(rest % BigInt(rows.length));
    rest /= BigInt(rows.length);
    return row;
  });
}

export type Stretch = { template: TemplateContent; seed: number; from: number; count: number };

/** A stretch of the seed's order of all combinations. It is shorter than `count` only at the order's end. */
export function sampleTemplate({ template, seed, from, count }: Stretch): Filled[] {
  const size = combinationsOf(template);
  const combinationAt = seededPermutation(size, seed);
  const length = Math.max(0, Math.min(count, Number(size - BigInt(from))));
  return Array.from({ length }, (_, step) =>
    fillTemplate(template, rowsOf(template, combinationAt(BigInt(from + step)))),
  );
}

/** Names a combination by each table's first slot. */
export function describeCombination({ tables }: TemplateContent, rows: number[]): Message {
  const values = tables.map(({ slots, rows: all }, index) => {
    const value = all[rows[index] ?? 0]?.[0] ?? "";
    return `${slots[0]} = “${value.slice(0, 40).toWellFormed()}”`;
  });
  return message("templates.problems.combination", { values: values.join(", ") });
}
