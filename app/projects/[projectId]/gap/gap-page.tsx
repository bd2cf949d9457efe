import { notFound } from "next/navigation";
import { type ReactNode, Suspense } from "react";
import { load } from "@/app/_server/load";
import type { ProjectPageProps } from "@/app/_server/page-props";
import { getTranslations } from "@/app/_server/translations";
import { LinkButton } from "@/components/ui/button";
import { Empty } from "@/components/ui/empty";
import { Loading } from "@/components/ui/loading";
import { Page } from "@/components/ui/page";
import { QuerySelect } from "@/components/ui/query-select";
import { Tabs } from "@/components/ui/tabs";
import { listGapRuns } from "@/lib/features/gap/list-gap-runs";

const views = ["summary", "halves", "profile", "people", "systems", "overlap"] as const;

export type GapPageProps = ProjectPageProps<never, { run?: string; measure?: string }>;

type Content = (input: { projectId: string; runId: string; measure?: string }) => Promise<ReactNode>;

/** A view of one run's gap. Its heading and tabs show at once, and its figures when they are ready. */
export function gapPage(
  view: (typeof views)[number],
  Content: Content,
): (props: GapPageProps) => Promise<ReactNode> {
  return async function GapPage({ params, searchParams }) {
    const [{ projectId }, query] = await Promise.all([params, searchParams]);
    const runs = await load(listGapRuns, { projectId });
    if (query.run && !runs.some(({ id }) => id === query.run)) notFound();
    const runId = query.run || (runs.find(({ status }) => status === "finished") ?? runs[0])?.id;
    const [t, ofRuns] = await Promise.all([getTranslations("gap"), getTranslations("runs")]);
    if (!runId) {
      return (
        <Page title={t("title")} description={t("text")}>
          <Empty title={t("emptyTitle")} text={t("emptyText")}>
            <LinkButton variant="primary" href={`/projects/${projectId}/runs`}>
              {t("toRuns")}
            </LinkButton>
          </Empty>
        </Page>
      );
    }
    const choices = runs.map(({ id, number, system }) => ({
      value: id,
      label: ofRuns("label", { number, system }),
    }));
    const tabs = views.map((each) => ({
      href: `/projects/${projectId}/gap${each === "summary" ? "" : `/${each}`}?run=${runId}`,
      label: t(`views.${each}`),
      current: each === view,
    }));
    const choice = (
      <>
        {view === "systems" && (
          <span aria-hidden className="text-muted">
            {t("baseline")}
          </span>
        )}
        <QuerySelect
          name="run"
          label={t(view === "systems" ? "baseline" : "run")}
          value={runId}
          choices={choices}
        />
      </>
    );
    return (
      <Page title={t("title")} description={t("text")} actions={choice}>
        <Tabs label={t("views.label")} tabs={tabs} />
        <Suspense key={runId} fallback={<Loading />}>
          <Content projectId={projectId} runId={runId} measure={query.measure} />
        </Suspense>
      </Page>
    );
  };
}
