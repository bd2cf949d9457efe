import type { ReactNode } from "react";
import { readerWords } from "@/app/_server/reader-words";
import { AutoRefresh } from "@/components/ui/auto-refresh";
import { Page } from "@/components/ui/page";
import { Tabs } from "@/components/ui/tabs";
import type { ExperimentView } from "@/lib/features/experiments/get-experiment";

type Props = { experiment: ExperimentView; view: "results" | "replies"; children: ReactNode };

/** What an experiment's two views share. */
export async function ExperimentPage({ experiment, view, children }: Props): Promise<ReactNode> {
  const { say } = await readerWords();
  const { id, projectId, name, status, runs } = experiment;
  const path = `/projects/${projectId}/experiments/${id}`;
  const [run] = runs;
  const chooser = runs.find((each) => each.chooser)?.chooser;
  const facts = run && [
    run.judge ? say("runs.onReleaseJudged", { release: run.release, judge: run.judge }) : run.release,
    chooser && say("experiments.chosenBy", { chooser }),
    say("experiments.covers", { split: run.split ?? "all" }),
    say("experiments.settings", {
      samples: run.arm?.samples ?? 1,
      maxTokens: run.maxTokens,
      seed: String(run.seed),
    }),
  ];
  const tabs = [
    { href: path, label: say("runs.results"), current: view === "results" },
    { href: `${path}/replies`, label: say("experiments.sideBySide"), current: view === "replies" },
  ];
  return (
    <Page title={<span className="written">{name}</span>} description={facts?.filter(Boolean).join(" · ")}>
      <Tabs label={say("experiments.views")} tabs={tabs} />
      {children}
      {status === "running" && <AutoRefresh />}
    </Page>
  );
}
