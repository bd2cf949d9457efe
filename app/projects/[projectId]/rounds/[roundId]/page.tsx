import type { ReactNode } from "react";
import { load } from "@/app/_server/load";
import { type ProjectPageProps, titled } from "@/app/_server/page-props";
import { readerWords } from "@/app/_server/reader-words";
import { getTranslations } from "@/app/_server/translations";
import { RoundSummary } from "@/components/dashboards/round-summary";
import { AttemptList } from "@/components/rounds/attempt-list";
import { RoundBreakdowns } from "@/components/rounds/round-breakdowns";
import { LinkButton } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { Page } from "@/components/ui/page";
import { Pager } from "@/components/ui/pager";
import type { Outcome } from "@/lib/domain/round";
import { getProject } from "@/lib/features/projects/get-project";
import { getRound } from "@/lib/features/rounds/get-round";

export const generateMetadata = titled("rounds");

type Query = { page?: string; outcome?: Outcome; phenomenon?: string; writer?: string; endpoint?: string };

export default async function RoundPage({
  params,
  searchParams,
}: ProjectPageProps<"roundId", Query>): Promise<ReactNode> {
  const words = await readerWords();
  const [{ projectId, roundId }, query] = await Promise.all([params, searchParams]);
  const [{ round, by, attempts }, { simulated }] = await Promise.all([
    load(getRound, { ...query, projectId, roundId }),
    load(getProject, { projectId }),
  ]);
  const t = await getTranslations("rounds");
  const path = `/projects/${projectId}/rounds/${roundId}`;
  const filters = [
    query.outcome && t(`outcomes.${query.outcome}`),
    query.phenomenon && words.name(query.phenomenon),
    by.writer.find(({ id }) => id === query.writer)?.name,
    by.model.find(({ id }) => id === query.endpoint)?.name,
  ].filter(Boolean);
  // Someone who has asked for rows, or for more of them, should not have to scroll past the figures.
  const rowsOnly = filters.length > 0 || attempts.page > 1;
  return (
    <Page
      title={t("detailsTitle")}
      actions={<LinkButton href={`/projects/${projectId}/rounds`}>{t("allRounds")}</LinkButton>}
    >
      <RoundSummary projectId={projectId} round={round} />
      {!rowsOnly && round.attempts > 0 && (
        <RoundBreakdowns path={path} by={by} pooled={round.models.length > 1} simulated={simulated} />
      )}
      {(rowsOnly || attempts.total > 0) && (
        <Card
          flush
          title={t("attempts")}
          description={t("list.count", {
            count: attempts.total,
            filters: filters.length,
            names: filters.join(" · "),
          })}
          actions={
            rowsOnly && (
              <LinkButton small href={path}>
                {t("list.showAll")}
              </LinkButton>
            )
          }
        >
          <AttemptList projectId={projectId} attempts={attempts.rows} />
        </Card>
      )}
      <Pager page={attempts.page} total={attempts.total} />
    </Page>
  );
}
