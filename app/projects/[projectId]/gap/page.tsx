import type { ReactNode } from "react";
import { load } from "@/app/_server/load";
import { type ProjectPageProps, titled } from "@/app/_server/page-props";
import { getTranslations } from "@/app/_server/translations";
import { GapDashboard } from "@/components/dashboards/gap-dashboard";
import { LinkButton } from "@/components/ui/button";
import { Empty } from "@/components/ui/empty";
import { Page } from "@/components/ui/page";
import { QuerySelect } from "@/components/ui/query-select";
import { getGap } from "@/lib/features/gap/get-gap";
import { listRuns } from "@/lib/features/runs/list-runs";

export const generateMetadata = titled("gap");

export default async function GapPage({
  params,
  searchParams,
}: ProjectPageProps<never, { run?: string }>): Promise<ReactNode> {
  const { projectId } = await params;
  const runs = (await load(listRuns, { projectId })).filter(({ kind }) => kind === "model");
  const runId = (await searchParams).run ?? (runs.find(({ status }) => status === "finished") ?? runs[0])?.id;
  const t = await getTranslations("gap");
  const ofRuns = await getTranslations("runs");
  const choices = runs.map(({ id, number, system }) => ({
    value: id,
    label: ofRuns("label", { number, system }),
  }));
  return (
    <Page
      title={t("title")}
      description={t("text")}
      actions={runId && <QuerySelect name="run" label={t("run")} value={runId} choices={choices} />}
    >
      {runId ? (
        <GapDashboard projectId={projectId} gap={await load(getGap, { projectId, runId })} />
      ) : (
        <Empty title={t("emptyTitle")} text={t("emptyText")}>
          <LinkButton variant="primary" href={`/projects/${projectId}/runs`}>
            {t("toRuns")}
          </LinkButton>
        </Empty>
      )}
    </Page>
  );
}
