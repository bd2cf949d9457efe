import type { ReactNode } from "react";
import { load } from "@/app/_server/load";
import { type ProjectPageProps, titled } from "@/app/_server/page-props";
import { getTranslations } from "@/app/_server/translations";
import { PairFilters } from "@/components/browse/pair-filters";
import { PairTable } from "@/components/browse/pair-table";
import { ActionButton } from "@/components/form/action-button";
import { LinkButton } from "@/components/ui/button";
import { Empty } from "@/components/ui/empty";
import { Page } from "@/components/ui/page";
import { Pager } from "@/components/ui/pager";
import { Tabs } from "@/components/ui/tabs";
import { type PairFilter, pairFilter, listedStatuses as statuses } from "@/lib/domain/pair-filter";
import { can } from "@/lib/domain/permissions";
import { listPairChoices } from "@/lib/features/pairs/list-pair-choices";
import { listPairs } from "@/lib/features/pairs/list-pairs";
import { listPhenomena } from "@/lib/features/phenomena/list-phenomena";
import { getProject } from "@/lib/features/projects/get-project";
import { withQuery } from "@/lib/figures/with-query";

export const generateMetadata = titled("pairs");

type Props = ProjectPageProps<never, PairFilter & { page?: string }>;

export default async function PairsPage({ params, searchParams }: Props): Promise<ReactNode> {
  const [{ projectId }, address] = await Promise.all([params, searchParams]);
  // A form that is sent before its script has loaded leaves its empty fields in the address.
  const query = Object.fromEntries(Object.entries(address).filter(([, value]) => value !== ""));
  const [{ roles }, { rows, counts, page, total }, allPhenomena] = await Promise.all([
    load(getProject, { projectId }),
    load(listPairs, { ...query, projectId }),
    load(listPhenomena, { projectId }),
  ]);
  const t = await getTranslations("pairs");
  const isAdmin = can(roles, "project:manage");
  const choices = isAdmin ? await load(listPairChoices, { projectId }) : null;
  const phenomena = allPhenomena.map(({ name }) => name);
  const filter = pairFilter.parse(query);
  const narrowed = Object.keys(filter).some((name) => name !== "status");
  const base = `/projects/${projectId}/pairs`;
  const all = statuses.reduce((sum, status) => sum + counts[status], 0);

  const actions = isAdmin && (
    <>
      {counts.pending > 0 && !narrowed && (
        <ActionButton
          route="POST /projects/{projectId}/pair-decisions"
          input={{ projectId, pairIds: "pending", status: "accepted" }}
          confirm={t("confirmAcceptAll", { count: counts.pending })}
        >
          {t("acceptAll", { count: counts.pending })}
        </ActionButton>
      )}
      <ActionButton route="POST /projects/{projectId}/starter-pairs" input={{ projectId }}>
        {t("addStarter")}
      </ActionButton>
      <LinkButton variant="primary" href={`/projects/${projectId}/import`}>
        {t("import")}
      </LinkButton>
    </>
  );
  const tabs = [undefined, ...statuses].map((status) => ({
    href: withQuery(base, { ...filter, status }),
    label: t(status ? `status.${status}` : "all"),
    count: status ? counts[status] : all,
    current: status === filter.status,
  }));
  const empty =
    narrowed || all > 0 ? (
      <Empty title={t("emptyTitle")} text={t(narrowed ? "emptySearch" : "emptyFiltered")} />
    ) : (
      <Empty title={t("emptyTitle")} text={t(isAdmin ? "emptyText" : "myEmptyText")}>
        <LinkButton href={`/projects/${projectId}/write`}>{t("write")}</LinkButton>
      </Empty>
    );

  return (
    <Page
      title={t(isAdmin ? "title" : "myTitle")}
      description={t(isAdmin ? "text" : "myText")}
      actions={actions}
    >
      {(narrowed || all > 0) && (
        <PairFilters base={base} filter={filter} phenomena={phenomena} choices={choices} />
      )}
      {all > 0 && <Tabs label={t("statusLabel")} tabs={tabs} />}
      <PairTable
        key={withQuery("", { ...filter, page })}
        {...{ projectId, rows, total, filter, phenomena, empty }}
        editable={isAdmin}
      />
      <Pager page={page} total={total} />
    </Page>
  );
}
