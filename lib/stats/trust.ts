import { type Estimate, hasInterval } from "./estimate";

export type Trust = "trusted" | "untrusted" | "undecided";

/** A judge is trusted or untrusted only when its whole interval lies on one side of the bar. */
export function trust(spearman: Estimate, bar: number): Trust {
  if (!hasInterval(spearman)) return "undecided";
  if (spearman.low >= bar) return "trusted";
  return spearman.high < bar ? "untrusted" : "undecided";
}
