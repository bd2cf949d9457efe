import type { ReactNode } from "react";
import { load } from "@/app/_server/load";
import { type ProjectPageProps, titled } from "@/app/_server/page-props";
import { getTranslations } from "@/app/_server/translations";
import { CampaignSummary, Targets } from "@/components/campaigns/campaign-summary";
import { Participants } from "@/components/campaigns/participants";
import { Payouts } from "@/components/campaigns/payouts";
import { ActionButton } from "@/components/form/action-button";
import { LinkButton } from "@/components/ui/button";
import { Page } from "@/components/ui/page";
import { getCampaign } from "@/lib/features/campaigns/get-campaign";

export const generateMetadata = titled("campaigns");

export default async function CampaignPage({
  params,
  searchParams,
}: ProjectPageProps<"campaignId">): Promise<ReactNode> {
  const ids = await params;
  const campaign = await load(getCampaign, { ...(await searchParams), ...ids });
  const t = await getTranslations("campaigns");
  const { state, terms } = campaign;
  const move = (to: typeof state, label: string, confirm?: string): ReactNode => (
    <ActionButton
      variant={to === "closed" ? "danger" : "secondary"}
      route="PATCH /projects/{projectId}/campaigns/{campaignId}"
      input={{ ...ids, state: to }}
      confirm={confirm}
    >
      {label}
    </ActionButton>
  );
  const actions = (
    <>
      <LinkButton href={`/projects/${ids.projectId}/campaigns/${campaign.id}/edit`}>{t("edit")}</LinkButton>
      {state === "open" && move("paused", t("pause"))}
      {state === "paused" && move("open", t("resume"))}
      {state !== "closed" && move("closed", t("close"), t("confirmClose"))}
    </>
  );
  const props = { projectId: ids.projectId, campaign };
  return (
    <Page
      title={terms.name}
      description={[t(`state.${state}`), t(`entry.${terms.entry}`)].join(" · ")}
      actions={actions}
    >
      <CampaignSummary {...props} />
      <Payouts {...props} />
      <Targets targets={campaign.targets} />
      <Participants {...props} />
    </Page>
  );
}
