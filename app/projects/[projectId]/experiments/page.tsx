import type { ReactNode } from "react";
import { load } from "@/app/_server/load";
import { type ProjectPageProps, titled } from "@/app/_server/page-props";
import { readerWords } from "@/app/_server/reader-words";
import { NeedsEndpoint } from "@/components/admin/needs-endpoint";
import { AutoRefresh } from "@/components/ui/auto-refresh";
import { LinkButton } from "@/components/ui/button";
import { Empty } from "@/components/ui/empty";
import { LinkCards } from "@/components/ui/link-cards";
import { Page } from "@/components/ui/page";
import { listProjectModels } from "@/lib/features/endpoints/list-project-models";
import { listExperiments } from "@/lib/features/experiments/list-experiments";
import { listReleases } from "@/lib/features/releases/list-releases";
import { NewExperiment } from "./new-experiment";

export const generateMetadata = titled("experiments");

export default async function ExperimentsPage({ params }: ProjectPageProps): Promise<ReactNode> {
  const input = await params;
  const [experiments, releases, models, { say }] = await Promise.all([
    load(listExperiments, input),
    load(listReleases, input),
    load(listProjectModels, input),
    readerWords(),
  ]);
  const project = `/projects/${input.projectId}`;
  const actions = (
    <>
      <LinkButton href={`${project}/experiments/training`}>{say("training.title")}</LinkButton>
      {releases.length > 0 && models.length > 0 && (
        <NewExperiment {...input} releases={releases} models={models} />
      )}
    </>
  );
  const cards = experiments.map(({ id, name, arms, release, status, createdAt }) => ({
    href: `${project}/experiments/${id}`,
    title: name,
    text: say("experiments.card", {
      arms,
      release,
      createdAt: createdAt.getTime(),
      status: say(`runs.status.${status}`),
    }),
  }));
  return (
    <Page title={say("pages.experiments")} description={say("experiments.text")} actions={actions}>
      {models.length === 0 && <NeedsEndpoint />}
      {models.length > 0 && cards.length === 0 && (
        <Empty
          title={say("experiments.emptyTitle")}
          text={say(releases.length > 0 ? "experiments.emptyText" : "runs.needsRelease")}
        >
          {releases.length === 0 && (
            <LinkButton href={`${project}/releases`}>{say("runs.toReleases")}</LinkButton>
          )}
        </Empty>
      )}
      {cards.length > 0 && <LinkCards cards={cards} />}
      {experiments.some(({ status }) => status === "running") && <AutoRefresh />}
    </Page>
  );
}
