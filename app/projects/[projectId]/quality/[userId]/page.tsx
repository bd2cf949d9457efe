import Link from "next/link";
import type { ReactNode } from "react";
import { load } from "@/app/_server/load";
import { type ProjectPageProps, titled } from "@/app/_server/page-props";
import { getTranslations } from "@/app/_server/translations";
import { AnonymiseButton } from "@/components/accounts/anonymise-button";
import { ReturnLinkButton } from "@/components/campaigns/return-link-button";
import { EstimateAge } from "@/components/quality/estimate-age";
import { PersonFigures } from "@/components/quality/person-figures";
import { StandingButtons } from "@/components/quality/standing-buttons";
import { Card } from "@/components/ui/card";
import { Notice } from "@/components/ui/notice";
import { Page } from "@/components/ui/page";
import { Pager } from "@/components/ui/pager";
import { Said } from "@/components/ui/said";
import { Table } from "@/components/ui/table";
import { getPerson, type Lapse } from "@/lib/features/quality/get-person";

export const generateMetadata = titled("quality");

export default async function PersonPage({
  params,
  searchParams,
}: ProjectPageProps<"userId">): Promise<ReactNode> {
  const { projectId, userId } = await params;
  const { lapses, fromProlific, estimatedSecondsAgo, ...person } = await load(getPerson, {
    ...(await searchParams),
    projectId,
    userId,
  });
  const t = await getTranslations("quality");
  const { state, rule, note } = person;
  const what = ({ kind, evidence }: Lapse): ReactNode => (
    <>
      <span className="block font-medium">{t(`flags.${kind}`)}</span>
      <span className="text-muted">{evidence && <Said message={evidence} />}</span>
    </>
  );
  const item = ({ goldId, pairId, excerpt, language }: Lapse): ReactNode => (
    <Link
      href={`/projects/${projectId}/${goldId ? `gold?goldId=${goldId}` : `pairs/${pairId}`}`}
      prefetch={false}
      lang={language}
      className="line-clamp-2 [overflow-wrap:anywhere] hover:text-accent hover:underline"
    >
      {excerpt}
    </Link>
  );
  return (
    <Page
      title={person.name}
      actions={
        <>
          {fromProlific && <ReturnLinkButton projectId={projectId} userId={userId} />}
          <StandingButtons projectId={projectId} userId={userId} state={state} />
          <AnonymiseButton userId={userId} />
        </>
      }
    >
      {state !== "active" && (
        <Notice tone="warn">
          <p>{rule ? t("person.pausedByRule", { rule: t(`broken.${rule}`) }) : t(`person.${state}`)}</p>
          {note && <p className="written">{t("person.note", { note })}</p>}
        </Notice>
      )}
      <PersonFigures person={person} />
      <Card flush title={t("person.lapses")} description={lapses.total === 0 && t("person.noLapses")}>
        {lapses.total > 0 && (
          <Table
            label={t("person.lapses")}
            rows={lapses.rows}
            keyOf={({ id }) => id}
            columns={[
              { header: t("person.what"), className: "w-1/3 min-w-48", cell: what },
              { header: t("person.item"), className: "min-w-56", cell: item },
              {
                header: t("person.when"),
                className: "whitespace-nowrap text-muted",
                cell: ({ at }) => t("person.at", { at }),
              },
            ]}
          />
        )}
      </Card>
      <EstimateAge seconds={estimatedSecondsAgo} />
      <Pager page={lapses.page} total={lapses.total} />
    </Page>
  );
}
