// Pairs with chosen outcomes, for tests.
import { type GapProfile, gapProfile, type Study } from "./gap-profile";
import type { PairResult } from "./pair-result";

/** Right or wrong, the judge's score, and people's score if it is an anchor. */
export type Made = [right: boolean, score: number | null, human?: number];

export function results(counts: [count: number, made: Made, changes?: Partial<PairResult>][]): PairResult[] {
  return counts
    .flatMap(([count, made, changes]) => Array.from({ length: count }, () => ({ made, changes })))
    .map(({ made: [right, score, human], changes }, position) => ({
      position,
      phenomenon: ["irony"],
      language: "en",
      options: 4,
      key: 1,
      criteria: ["tact"],
      answers: [{ status: "complete", rotation: position % 4, choice: right ? 1 : 2 }],
      replies: [
        {
          status: "complete",
          scores: [score],
          anchor: human === undefined ? undefined : { inclusionProbability: 0.5, scores: [human] },
        },
      ],
      ...changes,
    }));
}

export function profileOf(pairs: PairResult[], changes: Partial<Study> = {}): GapProfile {
  return gapProfile({
    results: pairs,
    judge: [{ criterion: "tact", standing: "trusted" }],
    passScore: 4,
    ...changes,
  });
}
