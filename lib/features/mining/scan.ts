import { findCandidates } from "@/lib/domain/mining/find-candidates";
import { type MiningRule, miningLimits } from "@/lib/domain/mining/rule";
import type { Turn } from "@/lib/domain/mining/turn";

/** `kept` is the JSON text of the best candidates. Handing over the objects would stall the receiving thread. */
export type Scan = { found: number; kept: string };

export function scan(turns: Turn[], rules: MiningRule[]): Scan {
  const candidates = findCandidates(turns, rules);
  return { found: candidates.length, kept: JSON.stringify(candidates.slice(0, miningLimits.candidates)) };
}
