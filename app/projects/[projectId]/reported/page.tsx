import type { ReactNode } from "react";
import { load } from "@/app/_server/load";
import { type ProjectPageProps, titled } from "@/app/_server/page-props";
import { getTranslations } from "@/app/_server/translations";
import { ActionButton } from "@/components/form/action-button";
import { PairView } from "@/components/pair/pair-view";
import { Part, Passage } from "@/components/pair/passage";
import { Badge } from "@/components/ui/badge";
import { Card } from "@/components/ui/card";
import { Empty } from "@/components/ui/empty";
import { Page } from "@/components/ui/page";
import { Pager } from "@/components/ui/pager";
import { Tabs } from "@/components/ui/tabs";
import { listReports, type ReportRow } from "@/lib/features/item-reports/list-reports";

export const generateMetadata = titled("reported");

async function Report({ projectId, report }: { projectId: string; report: ReportRow }): Promise<ReactNode> {
  const t = await getTranslations("itemReports");
  const { id: reportId, reason, comment, reply, pair, upheld } = report;
  const decide = (upheld: boolean, label: string): ReactNode => (
    <ActionButton
      small
      variant={upheld ? "danger" : "secondary"}
      route="PATCH /projects/{projectId}/item-reports/{reportId}"
      input={{ projectId, reportId, upheld }}
    >
      {label}
    </ActionButton>
  );
  const actions =
    upheld === null ? (
      <>
        {report.withheld && <Badge tone="warn">{t("withheld")}</Badge>}
        {decide(false, t("dismiss"))}
        {decide(true, t(reply === null ? "removePair" : "removeReply"))}
      </>
    ) : (
      <Badge>{t(upheld ? "upheld" : "dismissed")}</Badge>
    );
  return (
    <Card
      title={t(`reason.${reason}`)}
      description={t("by", { name: report.reporter, at: report.createdAt })}
      actions={actions}
    >
      <div className="max-w-3xl space-y-5">
        {comment && <p className="written border-l-2 pl-3">{comment}</p>}
        {reply !== null && (
          <Part label={t("reply")}>
            <Passage reply text={reply} language={pair.language} />
          </Part>
        )}
        <PairView pair={pair} />
      </div>
    </Card>
  );
}

type Props = ProjectPageProps<never, { page?: string; show?: "waiting" | "decided" }>;

export default async function ReportedPage({ params, searchParams }: Props): Promise<ReactNode> {
  const [{ projectId }, query] = await Promise.all([params, searchParams]);
  const { rows, waiting, page, total } = await load(listReports, { ...query, projectId });
  const t = await getTranslations("itemReports");
  const base = `/projects/${projectId}/reported`;
  const decided = query.show === "decided";
  const tabs = [
    { href: base, label: t("waiting"), count: waiting, current: !decided },
    { href: `${base}?show=decided`, label: t("decided"), current: decided },
  ];
  return (
    <Page title={t("title")} description={t("text")}>
      <Tabs label={t("show")} tabs={tabs} />
      {rows.length === 0 && <Empty title={t("emptyTitle")} text={t("emptyText")} />}
      {rows.map((report) => (
        <Report key={report.id} projectId={projectId} report={report} />
      ))}
      <Pager page={page} total={total} />
    </Page>
  );
}
