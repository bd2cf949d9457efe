import type { ReactNode } from "react";
import { load } from "@/app/_server/load";
import { type ProjectPageProps, titled } from "@/app/_server/page-props";
import { getTranslations } from "@/app/_server/translations";
import { Finding } from "@/components/dashboards/finding";
import { EstimateAge } from "@/components/quality/estimate-age";
import { PeopleTable } from "@/components/quality/people-table";
import { RulesButton } from "@/components/quality/rules-button";
import { LinkButton } from "@/components/ui/button";
import { Empty } from "@/components/ui/empty";
import { Page } from "@/components/ui/page";
import { Pager } from "@/components/ui/pager";
import { Tabs } from "@/components/ui/tabs";
import { listGold } from "@/lib/features/gold/list-gold";
import { getProject } from "@/lib/features/projects/get-project";
import { listPeople } from "@/lib/features/quality/list-people";
import { getRules } from "@/lib/features/quality/set-rules";

export const generateMetadata = titled("quality");

const states = ["active", "paused", "rejected"] as const;

type Props = ProjectPageProps<never, { page?: string; state?: (typeof states)[number] }>;

export default async function QualityPage({ params, searchParams }: Props): Promise<ReactNode> {
  const [{ projectId }, query] = await Promise.all([params, searchParams]);
  const [{ simulated }, rules, gold, { rows, counts, page, total, estimatedSecondsAgo }] = await Promise.all([
    load(getProject, { projectId }),
    load(getRules, { projectId }),
    load(listGold, { projectId, use: "hidden" }),
    load(listPeople, { ...query, projectId }),
  ]);
  const t = await getTranslations("quality");
  const base = `/projects/${projectId}/quality`;
  const all = counts.active + counts.paused + counts.rejected;
  const tabs = [
    { href: base, label: t("all"), count: all, current: !query.state },
    ...states.map((state) => ({
      href: `${base}?state=${state}`,
      label: t(`standing.${state}`),
      count: counts[state],
      current: state === query.state,
    })),
  ];
  return (
    <Page
      title={t("title")}
      description={t("text")}
      actions={<RulesButton projectId={projectId} rules={rules} />}
    >
      {all > 0 && (
        <>
          <Finding
            headline={t("finding", counts)}
            notes={[!rules.enforced && t("notEnforced"), gold.total === 0 && t("noGold")]}
          />
          <EstimateAge seconds={estimatedSecondsAgo} />
          <Tabs label={t("standingLabel")} tabs={tabs} />
        </>
      )}
      {rows.length > 0 ? (
        <PeopleTable projectId={projectId} simulated={simulated} people={rows} />
      ) : (
        <Empty title={t("emptyTitle")} text={t(all > 0 ? "emptyFiltered" : "emptyText")}>
          {all === 0 && <LinkButton href={`/projects/${projectId}/members`}>{t("invite")}</LinkButton>}
        </Empty>
      )}
      <Pager page={page} total={total} />
    </Page>
  );
}
