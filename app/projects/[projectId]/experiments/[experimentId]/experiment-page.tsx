import type { ReactNode } from "react";
import { getTranslations } from "@/app/_server/translations";
import { AutoRefresh } from "@/components/ui/auto-refresh";
import { Page } from "@/components/ui/page";
import { Tabs } from "@/components/ui/tabs";
import type { ExperimentView } from "@/lib/features/experiments/get-experiment";

type Props = { experiment: ExperimentView; view: "results" | "replies"; children: ReactNode };

/** What an experiment's two views share. */
export async function ExperimentPage({ experiment, view, children }: Props): Promise<ReactNode> {
  const t = await getTranslations();
  const { id, projectId, name, status, runs } = experiment;
  const path = `/projects/${projectId}/experiments/${id}`;
  const [run] = runs;
  const chooser = runs.find((each) => each.chooser)?.chooser;
  const facts = run && [
    run.judge ? t("runs.onReleaseJudged", { release: run.release, judge: run.judge }) : run.release,
    chooser && t("experiments.chosenBy", { chooser }),
    t("experiments.covers", { split: run.split ?? "all" }),
    t("experiments.settings", {
      samples: run.arm?.samples ?? 1,
      maxTokens: run.maxTokens,
      seed: String(run.seed),
    }),
  ];
  const tabs = [
    { href: path, label: t("runs.results"), current: view === "results" },
    { href: `${path}/replies`, label: t("experiments.sideBySide"), current: view === "replies" },
  ];
  return (
    <Page title={<span className="written">{name}</span>} description={facts?.filter(Boolean).join(" · ")}>
      <Tabs label={t("experiments.views")} tabs={tabs} />
      {children}
      {status === "running" && <AutoRefresh />}
    </Page>
  );
}
