import { z } from "zod";
import { limits } from "../limits";
import { languageTag, type PairContent, phenomenonName } from "../pair";
import { optionalText } from "../text";

export const templateLimits = { tables: 40, slotsInTable: 12, rows: 1000, sample: 500, batch: 5000 } as const;

/** The slots of one table are linked: a pair takes all their values from one row. */
export type SlotTable = { slots: string[]; rows: string[][] };

/** The pair's texts name slots in braces. Each choice of one row from every table is one combination. */
export type TemplateContent = { pair: PairContent; tables: SlotTable[] };

const prompt = optionalText().nullable().default(null);

/** The shape alone. `templateProblems` says whether it makes pairs. */
export const templateContent = z.object({
  pair: z.object({
    context: optionalText().default(""),
    prompt_for_understanding: prompt,
    options: z.array(optionalText()).max(limits.options).default([]),
    answer: z.int().nullable().default(null),
    prompt_for_generation: prompt,
    reference: z.array(optionalText()).max(limits.references).default([]),
    phenomenon: z.array(phenomenonName).min(1).max(limits.phenomena),
    language: languageTag,
  }),
  tables: z
    .array(
      z.object({
        slots: z.array(optionalText(40)).min(1).max(templateLimits.slotsInTable),
        rows: z.array(z.array(optionalText()).max(templateLimits.slotsInTable)).max(templateLimits.rows),
      }),
    )
    .max(templateLimits.tables),
});

export function combinationsOf({ tables }: TemplateContent): bigint {
  return tables.reduce((product, { rows }) => product * BigInt(rows.length), 1n);
}
