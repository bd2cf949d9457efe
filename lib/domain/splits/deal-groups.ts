import { seededRandom, shuffled } from "@/lib/stats/random";
import { type BySplit, type Split, splits } from "./splitting";

/** A group that is `fixed` keeps that split. */
export type Hand = { size: number; fixed: Split | null };

/** The shares as numbers of pairs that add up. */
export function wantedCounts(shares: BySplit, total: number): BySplit {
  const test = Math.round((total * shares.test) / 100);
  const validation = Math.round((total * (shares.test + shares.validation)) / 100) - test;
  return { train: total - test - validation, validation, test };
}

/**
 * Largest first, so that small groups fill what is left. Each goes at random, in proportion to the room there,
 * to a split that can hold it: always taking the emptiest would keep every prolific writer out of the test split.
 */
export function dealGroups(groups: Hand[], wanted: BySplit, seed: number): Split[] {
  const room = { ...wanted };
  for (const { size, fixed } of groups) if (fixed) room[fixed] -= size;
  const random = seededRandom(`splits:${seed}`);
  const dealt = groups.map(({ fixed }) => fixed ?? "test");
  const free = groups.flatMap(({ size, fixed }, index) => (fixed ? [] : { size, index }));
  for (const { size, index } of shuffled(free, random).sort((one, other) => other.size - one.size)) {
    const fitting = splits.filter((split) => room[split] >= size);
    let draw = random() * fitting.reduce((sum, split) => sum + room[split], 0);
    const drawn = fitting.find((split) => {
      draw -= room[split];
      return draw < 0;
    });
    const split = drawn ?? splits.reduce((roomiest, next) => (room[next] > room[roomiest] ? next : roomiest));
    room[split] -= size;
    dealt[index] = split;
  }
  return dealt;
}

/** Whether a split is empty that should not be, or is off by more than both one pair and 2% of them all. */
export function missesShares(counts: BySplit, shares: BySplit): boolean {
  const total = counts.train + counts.validation + counts.test;
  const wanted = wantedCounts(shares, total);
  return splits.some(
    (split) =>
      (counts[split] === 0 && shares[split] > 0) ||
      Math.abs(counts[split] - wanted[split]) > Math.max(1, 0.02 * total),
  );
}
