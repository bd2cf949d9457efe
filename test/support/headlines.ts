import { getCalibration } from "@/lib/features/calibration/get-calibration";
import { listRatingSources } from "@/lib/features/calibration/list-rating-sources";
import { getCampaign } from "@/lib/features/campaigns/get-campaign";
import { listCampaigns } from "@/lib/features/campaigns/list-campaigns";
import { listPairs } from "@/lib/features/pairs/list-pairs";
import { listReleases } from "@/lib/features/releases/list-releases";
import { listRuns } from "@/lib/features/runs/list-runs";
import type { Actor } from "@/lib/server/authorize";
import { found } from "@/lib/server/errors";

/** What a lab would have published or paid from a project. */
export async function headlinesOf(actor: Actor, projectId: string): Promise<object> {
  const input = { projectId };
  const sourceId = found((await listRatingSources(actor, input)).find(({ kind }) => kind === "sample")).id;
  const { criteria } = await getCalibration(actor, { projectId, sourceId, valuesOnly: true });
  const campaignId = found((await listCampaigns(actor, input))[0]).id;
  const { money } = await getCampaign(actor, { projectId, campaignId });
  return {
    pairs: (await listPairs(actor, input)).counts,
    releases: (await listReleases(actor, input)).map(({ hash, pairs }) => ({ hash, pairs })),
    runs: (await listRuns(actor, input)).map(({ system, done, replies }) => ({ system, done, replies })),
    spearman: criteria.map(({ criterion, n, spearman }) => ({
      criterion,
      n,
      value: spearman.value?.toFixed(6) ?? null,
    })),
    money: { earnedCents: money.earnedCents, owedCents: money.owedCents },
  };
}
