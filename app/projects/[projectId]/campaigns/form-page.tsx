import { notFound } from "next/navigation";
import type { ReactNode } from "react";
import { load } from "@/app/_server/load";
import { getTranslations } from "@/app/_server/translations";
import { CampaignForm } from "@/components/campaigns/campaign-form";
import { Page } from "@/components/ui/page";
import { can } from "@/lib/domain/permissions";
import { getCampaign } from "@/lib/features/campaigns/get-campaign";
import { listPhenomena } from "@/lib/features/phenomena/list-phenomena";
import { getProject } from "@/lib/features/projects/get-project";

export async function FormPage({
  params,
}: {
  params: Promise<{ projectId: string; campaignId?: string }>;
}): Promise<ReactNode> {
  const { projectId, campaignId } = await params;
  if (!can((await load(getProject, { projectId })).roles, "project:manage")) notFound();
  const campaign = campaignId ? await load(getCampaign, { projectId, campaignId }) : undefined;
  const phenomena = (await load(listPhenomena, { projectId })).filter(
    ({ name, offered }) => offered || campaign?.terms.targets.some(({ phenomenon }) => phenomenon === name),
  );
  const t = await getTranslations("campaigns");
  return (
    <Page title={t(campaign ? "edit" : "new")}>
      <CampaignForm
        projectId={projectId}
        phenomena={phenomena.map(({ name }) => name)}
        campaign={campaign && { id: campaign.id, terms: campaign.terms }}
      />
    </Page>
  );
}
