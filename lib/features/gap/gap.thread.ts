import { type GapProfile, gapProfile, type PairResult } from "@/lib/domain/gap-profile";

export function gapProfileOf(input: {
  resultsJson: string;
  criteria: string[];
  passScore: number;
}): GapProfile {
  return gapProfile(JSON.parse(input.resultsJson) as PairResult[], input.criteria, input.passScore);
}
