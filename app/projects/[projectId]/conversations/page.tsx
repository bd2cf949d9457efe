import type { ReactNode } from "react";
import { load } from "@/app/_server/load";
import { type ProjectPageProps, titled } from "@/app/_server/page-props";
import { readerWords } from "@/app/_server/reader-words";
import { getTranslations } from "@/app/_server/translations";
import { JobStatus } from "@/components/admin/job-status";
import { NeedsEndpoint } from "@/components/admin/needs-endpoint";
import { ConversationList } from "@/components/conversations/conversation-list";
import { DrawButton } from "@/components/conversations/draw-button";
import { StartButton } from "@/components/conversations/start-button";
import { Finding } from "@/components/dashboards/finding";
import { TableCard } from "@/components/dashboards/table-card";
import { AutoRefresh } from "@/components/ui/auto-refresh";
import { LinkButton } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { Empty } from "@/components/ui/empty";
import { Page } from "@/components/ui/page";
import { Pager } from "@/components/ui/pager";
import { QuerySelect } from "@/components/ui/query-select";
import { listRatingSources } from "@/lib/features/calibration/list-rating-sources";
import { getConversationRun } from "@/lib/features/conversations/get-conversation-run";
import { listConversationRuns } from "@/lib/features/conversations/list-conversation-runs";
import { listScenarios } from "@/lib/features/conversations/list-scenarios";
import { listProjectModels } from "@/lib/features/endpoints/list-project-models";
import { getChecklist } from "@/lib/features/projects/get-checklist";
import { getProject } from "@/lib/features/projects/get-project";
import { conversationFinding, conversationTable } from "@/lib/figures/conversation-scores";

export const generateMetadata = titled("conversations");

export default async function ConversationsPage({
  params,
  searchParams,
}: ProjectPageProps<never, { run?: string; page?: string }>): Promise<ReactNode> {
  const [{ projectId }, query, words, t] = await Promise.all([
    params,
    searchParams,
    readerWords(),
    getTranslations("conversations"),
  ]);
  const [runs, allScenarios, models, sources, { simulated }, { scorers }] = await Promise.all([
    load(listConversationRuns, { projectId }),
    load(listScenarios, { projectId }),
    load(listProjectModels, { projectId }),
    load(listRatingSources, { projectId }),
    load(getProject, { projectId }),
    load(getChecklist, { projectId }),
  ]);
  const base = `/projects/${projectId}`;
  const scenarios = allScenarios.flatMap(({ id, name, active }) => (active ? { id, name } : []));
  const drawable = runs.filter(({ status, whole }) => status === "finished" && whole > 0);
  const conversationRunId = query.run ?? runs[0]?.id;
  const toScenarios = (
    <LinkButton href={`${base}/conversations/scenarios`}>{t("scenarios.title")}</LinkButton>
  );
  const heading = {
    title: t("title"),
    description: t("text"),
    actions: (
      <>
        {toScenarios}
        {conversationRunId && drawable.length > 0 && (
          <DrawButton projectId={projectId} runs={drawable} shownId={conversationRunId} scorers={scorers} />
        )}
        {models.length > 0 && scenarios.length > 0 && (
          <StartButton projectId={projectId} models={models} scenarios={scenarios} />
        )}
      </>
    ),
  };
  if (!conversationRunId) {
    return (
      <Page {...heading}>
        {models.length === 0 ? (
          <NeedsEndpoint />
        ) : (
          <Empty title={t("emptyTitle")} text={t(scenarios.length > 0 ? "emptyText" : "needsScenario")}>
            {scenarios.length === 0 && toScenarios}
          </Empty>
        )}
      </Page>
    );
  }

  const job = { projectId, conversationRunId };
  const { summary, progress, conversations } = await load(getConversationRun, { ...job, page: query.page });
  const label = ({ number, target }: { number: number; target: string }): string =>
    t("label", { number, target });
  const samples = sources.flatMap((source) =>
    source.kind === "conversations" && source.sample.runIds.includes(conversationRunId) ? source.sample : [],
  );
  return (
    <Page {...heading}>
      {runs.length > 1 && (
        <QuerySelect
          name="run"
          label={t("run")}
          value={conversationRunId}
          choices={runs.map((run) => ({ value: run.id, label: label(run) }))}
        />
      )}
      <Finding {...conversationFinding(summary, words)} />
      <JobStatus
        title={label(summary)}
        description={t("playedBy", { userModel: summary.userModel, judge: summary.judge })}
        progress={progress}
        job={job}
      />
      {summary.whole > 0 && <TableCard table={conversationTable(summary, words)} simulated={simulated} />}
      {samples.map(({ id, number, answers, anchors, overlap }) => (
        <Card
          key={id}
          title={t("sample.title", { number })}
          description={t("sample.scorings", { answers, wanted: anchors * overlap })}
          actions={
            <LinkButton small href={`${base}/calibration?source=${id}`}>
              {words.say("anchors.toCalibration")}
            </LinkButton>
          }
        />
      ))}
      {/* The list was read first, and may not know yet that this run has finished and can be drawn from. */}
      {progress.status !== "running" && runs.some(({ status }) => status === "running") && <AutoRefresh />}
      <ConversationList conversations={conversations.rows} />
      <Pager page={conversations.page} total={conversations.total} />
    </Page>
  );
}
