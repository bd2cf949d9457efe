import type { ReactNode } from "react";
import { load } from "@/app/_server/load";
import { type ProjectPageProps, titled } from "@/app/_server/page-props";
import { getTranslations } from "@/app/_server/translations";
import { MyFoolCard } from "@/components/rounds/my-fool";
import { LinkButton } from "@/components/ui/button";
import { Empty } from "@/components/ui/empty";
import { Page } from "@/components/ui/page";
import { Pager } from "@/components/ui/pager";
import { Tabs } from "@/components/ui/tabs";
import { foolOutcomes } from "@/lib/domain/round";
import { listMyFools } from "@/lib/features/rounds/list-my-fools";

export const generateMetadata = titled("fools");

type Query = { page?: string; outcome?: (typeof foolOutcomes)[number] };

export default async function FoolsPage({
  params,
  searchParams,
}: ProjectPageProps<never, Query>): Promise<ReactNode> {
  const [{ projectId }, { page, outcome = "confirmed" }] = await Promise.all([params, searchParams]);
  const fools = await load(listMyFools, { projectId, page, outcome });
  const t = await getTranslations("rounds.mine");
  const tabs = foolOutcomes.map((name) => ({
    href: `/projects/${projectId}/fools?outcome=${name}`,
    label: t(`tabs.${name}`),
    count: fools.counts[name],
    current: name === outcome,
  }));
  return (
    <Page title={t("title")} description={t("text")}>
      <Tabs label={t("title")} tabs={tabs} />
      {fools.total === 0 && (
        <Empty title={t("emptyTitle")} text={t(`empty.${outcome}`)}>
          <LinkButton href={`/projects/${projectId}/fool`}>{t("play")}</LinkButton>
        </Empty>
      )}
      {fools.rows.map((fool) => (
        <MyFoolCard key={fool.id} projectId={projectId} fool={fool} />
      ))}
      <Pager page={fools.page} total={fools.total} />
    </Page>
  );
}
