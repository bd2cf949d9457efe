import type { ReactNode } from "react";
import { load } from "@/app/_server/load";
import { type ProjectPageProps, titled } from "@/app/_server/page-props";
import { getTranslations } from "@/app/_server/translations";
import { Badge } from "@/components/ui/badge";
import { LinkButton } from "@/components/ui/button";
import { Empty } from "@/components/ui/empty";
import { LinkCards } from "@/components/ui/link-cards";
import { Page } from "@/components/ui/page";
import { listCampaigns } from "@/lib/features/campaigns/list-campaigns";

export const generateMetadata = titled("campaigns");

export default async function CampaignsPage({ params }: ProjectPageProps): Promise<ReactNode> {
  const { projectId } = await params;
  const campaigns = await load(listCampaigns, { projectId });
  const t = await getTranslations("campaigns");
  const base = `/projects/${projectId}/campaigns`;
  const cards = campaigns.map(({ id, name, state, entry, participants }) => ({
    href: `${base}/${id}`,
    title: name,
    text: t("summary", { entry: t(`entry.${entry}`), participants }),
    badge: <Badge tone={state === "open" ? "good" : "neutral"}>{t(`state.${state}`)}</Badge>,
  }));
  const create = (
    <LinkButton variant="primary" href={`${base}/new`}>
      {t("new")}
    </LinkButton>
  );
  return (
    <Page title={t("title")} description={t("text")} actions={create}>
      {cards.length > 0 ? (
        <LinkCards cards={cards} />
      ) : (
        <Empty title={t("emptyTitle")} text={t("emptyText")} />
      )}
    </Page>
  );
}
