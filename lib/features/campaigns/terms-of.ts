import type { CampaignTerms } from "@/lib/domain/campaign";
import type { Campaign } from "@/lib/server/generated/client";
import type { Db } from "@/lib/server/runtime";

export async function termsOf(tx: Db, campaign: Campaign): Promise<CampaignTerms> {
  const { id, projectId: _, state: __, code: ___, createdAt: ____, currency, ...terms } = campaign;
  const targets = await tx.campaignTarget.findMany({ where: { campaignId: id }, omit: { campaignId: true } });
  return { ...terms, currency: currency as CampaignTerms["currency"], targets };
}
