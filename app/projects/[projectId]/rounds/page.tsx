import type { ReactNode } from "react";
import { load } from "@/app/_server/load";
import { type ProjectPageProps, titled } from "@/app/_server/page-props";
import { getTranslations } from "@/app/_server/translations";
import { NeedsEndpoint } from "@/components/admin/needs-endpoint";
import { RoundButton } from "@/components/admin/round-button";
import { RoundSummary } from "@/components/dashboards/round-summary";
import { RatesByRound } from "@/components/rounds/rates-by-round";
import { RoundTabs } from "@/components/rounds/round-tabs";
import { Empty } from "@/components/ui/empty";
import { Page } from "@/components/ui/page";
import { listProjectModels } from "@/lib/features/endpoints/list-project-models";
import { getProject } from "@/lib/features/projects/get-project";
import { listRounds } from "@/lib/features/rounds/list-rounds";

export const generateMetadata = titled("rounds");

export default async function RoundsPage({ params }: ProjectPageProps): Promise<ReactNode> {
  const { projectId } = await params;
  const [rounds, models, { simulated }] = await Promise.all([
    load(listRounds, { projectId }),
    load(listProjectModels, { projectId }),
    load(getProject, { projectId }),
  ]);
  const t = await getTranslations("rounds");
  return (
    <Page
      title={t("title")}
      description={t("text")}
      actions={
        models.length > 0 && <RoundButton projectId={projectId} models={models} number={rounds.length + 1} />
      }
    >
      {models.length === 0 ? (
        <NeedsEndpoint />
      ) : (
        rounds.length === 0 && <Empty title={t("emptyTitle")} text={t("emptyText")} />
      )}
      {rounds.length > 0 && <RoundTabs projectId={projectId} current="rates" />}
      {rounds.length > 1 && rounds.some(({ attempts }) => attempts > 0) && (
        <RatesByRound projectId={projectId} rounds={rounds} simulated={simulated} />
      )}
      {rounds.map((round) => (
        <RoundSummary key={round.id} projectId={projectId} round={round} linkToDetails />
      ))}
    </Page>
  );
}
