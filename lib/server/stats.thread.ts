// Whatever is exported here can be run off the web server's event loop, through `offThread`.
import { type GapProfile, gapProfile, type PairResult } from "@/lib/domain/gap-profile";
import type { Rating, Scale } from "@/lib/domain/rating";
import { type Agreement, agreement } from "@/lib/stats/agreement";

export function agreementOf({ ratingsJson, scale }: { ratingsJson: string; scale: Scale }): Agreement[] {
  return agreement(JSON.parse(ratingsJson) as Rating[], { scale });
}

export function gapProfileOf(input: {
  resultsJson: string;
  criteria: string[];
  passScore: number;
}): GapProfile {
  return gapProfile(JSON.parse(input.resultsJson) as PairResult[], input.criteria, input.passScore);
}
