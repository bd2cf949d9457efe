import type { ReactNode } from "react";
import { load } from "@/app/_server/load";
import { type ProjectPageProps, titled } from "@/app/_server/page-props";
import { getTranslations } from "@/app/_server/translations";
import { NeedsEndpoint } from "@/components/admin/needs-endpoint";
import { RoundButton } from "@/components/admin/round-button";
import { RoundSummary } from "@/components/dashboards/round-summary";
import { Empty } from "@/components/ui/empty";
import { Page } from "@/components/ui/page";
import { listProjectModels } from "@/lib/features/endpoints/list-project-models";
import { listRounds } from "@/lib/features/rounds/list-rounds";

export const generateMetadata = titled("rounds");

export default async function RoundsPage({ params }: ProjectPageProps): Promise<ReactNode> {
  const { projectId } = await params;
  const [rounds, models] = await Promise.all([
    load(listRounds, { projectId }),
    load(listProjectModels, { projectId }),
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
      {rounds.map((round) => (
        <RoundSummary key={round.id} projectId={projectId} round={round} linkToAttempts />
      ))}
    </Page>
  );
}
