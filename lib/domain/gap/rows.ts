import { groupBy } from "@/lib/stats/group-by";
import { holm } from "@/lib/stats/holm";
import { compareText } from "@/lib/stats/order";
import type { Tested } from "@/lib/stats/tested";

/** A phenomenon, or null for the hard cases: the pairs that have several. */
export type RowName = string | null;

export function rowOf({ phenomenon }: { phenomenon: string[] }): RowName {
  return phenomenon.length === 1 ? (phenomenon[0] ?? null) : null;
}

/** Each pair is in exactly one row. The hard cases come last. */
export function inRows<Pair extends { phenomenon: string[] }>(pairs: readonly Pair[]): [RowName, Pair[]][] {
  return [...groupBy(pairs, rowOf)].sort(
    ([a], [b]) => Number(a === null) - Number(b === null) || compareText(a ?? "", b ?? ""),
  );
}

export const significance = 0.05;

/** Whether a difference is reported, and which way. Only the adjusted p-value decides. */
export type Verdict = "above" | "below" | "notShown" | "untested";

export type Decided = Tested & { adjustedP: number | null; verdict: Verdict };

/** Returns what decides any one of a family of tests, with Holm's correction across them all. */
export function decideAmong(family: readonly Tested[]): <T extends Tested>(test: T) => T & Decided {
  const adjusted = holm(family.map(({ p }) => p));
  return (test) => {
    const adjustedP = adjusted[family.indexOf(test)] ?? null;
    if (adjustedP === null || test.estimate.value === null)
      return { ...test, adjustedP, verdict: "untested" };
    const side = test.estimate.value > 0 ? "above" : "below";
    return { ...test, adjustedP, verdict: adjustedP < significance ? side : "notShown" };
  };
}
