import Link from "next/link";
import type { ReactNode } from "react";
import { load } from "@/app/_server/load";
import { type ProjectPageProps, titled } from "@/app/_server/page-props";
import { readerWords } from "@/app/_server/reader-words";
import { getTranslations } from "@/app/_server/translations";
import { ActionButton } from "@/components/form/action-button";
import { StatusBadge } from "@/components/pair/status-badge";
import { LinkButton } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { Empty } from "@/components/ui/empty";
import { Page } from "@/components/ui/page";
import { Pager } from "@/components/ui/pager";
import { Table } from "@/components/ui/table";
import { Tabs } from "@/components/ui/tabs";
import { can } from "@/lib/domain/permissions";
import { listPairs, type PairRow, listedStatuses as statuses } from "@/lib/features/pairs/list-pairs";
import { getProject } from "@/lib/features/projects/get-project";

export const generateMetadata = titled("pairs");

type Props = ProjectPageProps<never, { page?: string; status?: PairRow["status"] }>;

export default async function PairsPage({ params, searchParams }: Props): Promise<ReactNode> {
  const words = await readerWords();
  const [{ projectId }, query] = await Promise.all([params, searchParams]);
  const [{ roles }, { rows, counts, page, total }] = await Promise.all([
    load(getProject, { projectId }),
    load(listPairs, { ...query, projectId }),
  ]);
  const t = await getTranslations("pairs");
  const isAdmin = can(roles, "project:manage");
  const base = `/projects/${projectId}/pairs`;
  const all = statuses.reduce((sum, status) => sum + counts[status], 0);

  const actions = isAdmin && (
    <>
      {counts.pending > 0 && (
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
  const situation = ({ id, excerpt, language }: PairRow): ReactNode => (
    <Link
      href={`${base}/${id}`}
      prefetch={false}
      lang={language}
      className="line-clamp-2 [overflow-wrap:anywhere] hover:text-accent hover:underline"
    >
      {excerpt.slice(0, 300)}
    </Link>
  );
  const origin = ({ author, modelWritten, source }: PairRow): ReactNode =>
    author ?? (modelWritten ? t("modelWritten") : t(`sources.${source}`));
  const tabs = [
    { href: base, label: t("all"), count: all, current: !query.status },
    ...statuses.map((status) => ({
      href: `${base}?status=${status}`,
      label: t(`status.${status}`),
      count: counts[status],
      current: status === query.status,
    })),
  ];

  return (
    <Page
      title={t(isAdmin ? "title" : "myTitle")}
      description={t(isAdmin ? "text" : "myText")}
      actions={actions}
    >
      {all > 0 && <Tabs label={t("statusLabel")} tabs={tabs} />}
      {rows.length === 0 ? (
        <Empty
          title={t("emptyTitle")}
          text={t(all > 0 ? "emptyFiltered" : isAdmin ? "emptyText" : "myEmptyText")}
        >
          <LinkButton href={`/projects/${projectId}/write`}>{t("write")}</LinkButton>
        </Empty>
      ) : (
        <Card flush>
          <Table
            label={t("title")}
            rows={rows}
            keyOf={({ id }) => id}
            columns={[
              { header: t("situation"), className: "w-full min-w-48", cell: situation },
              {
                header: t("statusLabel"),
                cell: ({ status, decidedBy }) => <StatusBadge status={status} decidedBy={decidedBy} />,
              },
              {
                header: t("phenomenon"),
                className: "min-w-48 text-muted",
                cell: ({ phenomenon }) => words.names(phenomenon),
              },
              { header: t("origin"), className: "whitespace-nowrap text-muted", cell: origin },
            ]}
          />
        </Card>
      )}
      <Pager page={page} total={total} />
    </Page>
  );
}
