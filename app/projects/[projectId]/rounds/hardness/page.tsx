import type { ReactNode } from "react";
import { load } from "@/app/_server/load";
import { type ProjectPageProps, titled } from "@/app/_server/page-props";
import { getTranslations } from "@/app/_server/translations";
import { HardnessView } from "@/components/rounds/hardness-view";
import { RoundTabs } from "@/components/rounds/round-tabs";
import { LinkButton } from "@/components/ui/button";
import { Empty } from "@/components/ui/empty";
import { Page } from "@/components/ui/page";
import { QuerySelect } from "@/components/ui/query-select";
import { listGapRuns } from "@/lib/features/gap/list-gap-runs";
import { getHardness } from "@/lib/features/rounds/get-hardness";

export const generateMetadata = titled("rounds");

export default async function HardnessPage({
  params,
  searchParams,
}: ProjectPageProps<never, { run?: string }>): Promise<ReactNode> {
  const [{ projectId }, query] = await Promise.all([params, searchParams]);
  const runs = await load(listGapRuns, { projectId });
  const runId = query.run ?? runs[0]?.id;
  const hardness = runId ? await load(getHardness, { projectId, runId }) : null;
  const t = await getTranslations("rounds");
  const choices = runs.map(({ id, number, system, release }) => ({
    value: id,
    label: t("hardness.runChoice", { number, system, release }),
  }));
  return (
    <Page
      title={t("title")}
      description={t("hardness.text")}
      actions={runId && <QuerySelect name="run" label={t("hardness.run")} value={runId} choices={choices} />}
    >
      <RoundTabs projectId={projectId} current="hardness" />
      {hardness && hardness.rounds.length > 0 ? (
        <HardnessView projectId={projectId} hardness={hardness} />
      ) : (
        <Empty
          title={t(hardness ? "hardness.noItemsTitle" : "hardness.noRunTitle")}
          text={
            hardness ? t("hardness.noItemsText", { release: hardness.run.release }) : t("hardness.noRunText")
          }
        >
          <LinkButton href={`/projects/${projectId}/releases`}>{t("hardness.toReleases")}</LinkButton>
          <LinkButton href={`/projects/${projectId}/runs`}>{t("hardness.toRuns")}</LinkButton>
        </Empty>
      )}
    </Page>
  );
}
