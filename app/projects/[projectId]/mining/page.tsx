import type { ReactNode } from "react";
import { load } from "@/app/_server/load";
import { type ProjectPageProps, titled } from "@/app/_server/page-props";
import { getTranslations } from "@/app/_server/translations";
import { AddSource } from "@/components/mining/add-source";
import { RuleTable } from "@/components/mining/rule-table";
import { SourceTable } from "@/components/mining/source-table";
import { Page } from "@/components/ui/page";
import { Tabs } from "@/components/ui/tabs";
import { getMining } from "@/lib/features/mining/get-mining";
import { listPhenomena } from "@/lib/features/phenomena/list-phenomena";
import { type CandidatesQuery, CandidatesView } from "./candidates-view";

export const generateMetadata = titled("mining");

const views = ["candidates", "sources", "rules"] as const;

export default async function MiningPage({
  params,
  searchParams,
}: ProjectPageProps<never, CandidatesQuery & { view?: string }>): Promise<ReactNode> {
  const [{ projectId }, query] = await Promise.all([params, searchParams]);
  const [mining, phenomena] = await Promise.all([
    load(getMining, { projectId }),
    load(listPhenomena, { projectId }),
  ]);
  const t = await getTranslations("mining");
  const view = views.find((known) => known === query.view) ?? "candidates";
  const { sources, rules, version } = mining;
  const tabs = views.map((name) => ({
    href: `/projects/${projectId}/mining?view=${name}`,
    label: t(`${name}.title`),
    count: name === "candidates" ? undefined : mining[name].length,
    current: name === view,
  }));
  return (
    <Page title={t("title")} description={t("text")}>
      <Tabs label={t("title")} tabs={tabs} />
      {view === "candidates" && <CandidatesView {...{ projectId, mining, query }} />}
      {view === "sources" && sources.length > 0 && <SourceTable projectId={projectId} sources={sources} />}
      {view === "sources" && <AddSource projectId={projectId} />}
      {view === "rules" && (
        <RuleTable {...{ projectId, version, rules }} phenomena={phenomena.map(({ name }) => name)} />
      )}
    </Page>
  );
}
