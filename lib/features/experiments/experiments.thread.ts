import { type ArmData, type ArmResult, armResults, type MadeReply } from "@/lib/domain/experiments/results";
import type { CheckedRun } from "../gap/read-results";
import { joined, type Pieces, parsePairs, resultsOf } from "../gap/stored-results";
import { type CostEstimate, estimateCost } from "./estimate-cost";

export type StoredArm = Pick<ArmData, "system" | "strategy" | "baseline"> & { run: CheckedRun; made: Pieces };

export function estimateOf(input: Parameters<typeof estimateCost>): CostEstimate {
  return estimateCost(...input);
}

export function armResultsOf(input: { pairs: Pieces; arms: StoredArm[]; passScore: number }): ArmResult[] {
  const pairs = parsePairs(input.pairs);
  const arms = input.arms.map(({ run, made, ...arm }) => {
    const replies = joined<MadeReply[] | null>(made);
    return {
      ...arm,
      judge: run.judge,
      pairs: resultsOf(pairs, run).map((pair, index) => ({ ...pair, made: replies[index] ?? [] })),
    };
  });
  return armResults(arms, input.passScore);
}
