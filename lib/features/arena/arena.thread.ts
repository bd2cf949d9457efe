import { type ArenaData, type ArenaResults, arenaResults } from "@/lib/domain/avalon/results";
import { type Agreement, agreement } from "@/lib/stats/agreement";
import type { Rating } from "@/lib/stats/scored-outputs";
import { type Trust, trust } from "@/lib/stats/trust";
import { type ArenaEstimate, arenaCost } from "./arena-cost";

export function preferenceAgreement({ ratings, bar }: { ratings: Rating[]; bar: number }): MetricAgreement[] {
  return agreement(ratings, { scale: { min: 1, max: 3 } }).map((row) => ({
    ...row,
    trust: trust(row.spearman, bar),
  }));
}

export type MetricAgreement = Agreement & { trust: Trust };

export const resultsOf = (data: ArenaData): ArenaResults => arenaResults(data);
export const estimateOf = (input: Parameters<typeof arenaCost>[0]): ArenaEstimate => arenaCost(input);
