import { groupBy } from "@/lib/stats/group-by";
import { newStarterPairs } from "../pairs/add-starter-pairs";
import type { NewPair } from "../pairs/insert-pairs";

/** Enough pairs in each row of the gap dashboard for its intervals and tests. */
const pairsARow = 24;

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
  ...[...rows.values()].flatMap((pairs) =>
    pairs.flatMap((pair) =>
      Array.from({ length: Math.ceil(pairsARow / pairs.length) - 1 }, (_, index) =>
        variantOf(pair, index + 1),
      ),
    ),
  ),
];
