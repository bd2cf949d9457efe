import { groupBy } from "@/lib/stats/group-by";
import { newStarterPairs } from "../pairs/add-starter-pairs";
import type { NewPair } from "../pairs/insert-pairs";

/** The rows of the gap dashboard where the simulated models have a gap. Null is the hard cases. */
const rowsWithGap = ["irony and rhetoric", "conversational implicature", "humour", null];

/** Enough for a row's intervals, and for its test to find a gap. The rounds add more. */
const pairsIn = (row: string | null = null): number => (rowsWithGap.includes(row) ? 24 : 16);

function variantOf(pair: NewPair, number: number): NewPair {
  const mark = pair.language === "zh" ? `（模拟变体 ${number}）` : `(Simulated variant ${number}.) `;
  return {
    ...pair,
    externalId: `${pair.externalId}-variant-${number}`,
    context: mark + pair.context,
    reference: pair.reference.filter((_, index) => index === number % pair.reference.length),
  };
}

const rows = groupBy(newStarterPairs, ({ phenomenon }) => (phenomenon.length > 1 ? null : phenomenon[0]));

/**
 * The starter pairs, and then copies of them under a mark. Simulated models and raters draw afresh
 * for each copy, so to them it is a new pair. To a real model it would not be.
 */
export const demoPairs: NewPair[] = [
  ...newStarterPairs,
  ...[...rows].flatMap(([row, pairs]) =>
    Array.from({ length: Math.ceil(pairsIn(row) / pairs.length) - 1 }, (_, index) =>
      pairs.map((pair) => variantOf(pair, index + 1)),
    )
      .flat()
      .slice(0, pairsIn(row) - pairs.length),
  ),
];
