import { hasInterval } from "@/lib/stats/estimate";
import { proportion } from "@/lib/stats/proportion";

export const defaultSample = { size: 30, bar: 0.7 } as const;

/** `uncounted` pairs left validation with no decision that counts: an admin decided, edited or voted on them. */
export type SampleTally = Record<"passed" | "failed" | "waiting" | "uncounted", number>;

export type SampleVerdict = "waiting" | "passed" | "failed" | "inconclusive";

/** The fewest passes that put the low end of the pass rate's 95% interval at the bar. Null if none do. */
export function passesNeeded(size: number, bar: number): number | null {
  for (let passes = 1; passes <= size; passes++) {
    const rate = proportion(passes, size);
    if (hasInterval(rate) && rate.low >= bar) return passes;
  }
  return null;
}

/**
 * The number needed is fixed beforehand, out of the whole sample. So an early verdict is the one that the
 * remaining votes would give, and taking bad pairs out of validation cannot help a template to pass.
 */
export function sampleVerdict({ passed, waiting, uncounted }: SampleTally, needed: number): SampleVerdict {
  if (passed >= needed) return "passed";
  if (passed + waiting >= needed) return "waiting";
  return passed + waiting + uncounted >= needed ? "inconclusive" : "failed";
}
