import type { ReactNode } from "react";
import { load } from "@/app/_server/load";
import { type ProjectPageProps, titled } from "@/app/_server/page-props";
import { getTranslations } from "@/app/_server/translations";
import { NeedsEndpoint } from "@/components/admin/needs-endpoint";
import { RunButton } from "@/components/admin/run-button";
import { RunStatus } from "@/components/admin/run-status";
import { AutoRefresh } from "@/components/ui/auto-refresh";
import { LinkButton } from "@/components/ui/button";
import { Empty } from "@/components/ui/empty";
import { Page } from "@/components/ui/page";
import { listProjectModels } from "@/lib/features/endpoints/list-project-models";
import { listReleases } from "@/lib/features/releases/list-releases";
import { listRuns } from "@/lib/features/runs/list-runs";

export const generateMetadata = titled("runs");

export default async function RunsPage({ params }: ProjectPageProps): Promise<ReactNode> {
  const input = await params;
  const { projectId } = input;
  const [runs, releases, models] = await Promise.all([
    load(listRuns, input),
    load(listReleases, input),
    load(listProjectModels, input),
  ]);
  const t = await getTranslations("runs");
  const ready = releases.length > 0 && models.length > 0;
  return (
    <Page
      title={t("title")}
      description={t("text")}
      actions={ready && <RunButton projectId={projectId} releases={releases} models={models} />}
    >
      {models.length === 0 && <NeedsEndpoint />}
      {models.length > 0 && runs.length === 0 && (
        <Empty title={t("emptyTitle")} text={t(ready ? "emptyText" : "needsRelease")}>
          {!ready && <LinkButton href={`/projects/${projectId}/releases`}>{t("toReleases")}</LinkButton>}
        </Empty>
      )}
      {runs.map((run) => (
        <RunStatus key={run.id} projectId={projectId} run={run} linkToReplies />
      ))}
      {runs.some(({ status }) => status === "running") && <AutoRefresh />}
    </Page>
  );
}
