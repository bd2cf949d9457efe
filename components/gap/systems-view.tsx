"use client";

import type { ReactNode } from "react";
import { measures } from "@/lib/domain/gap/comparison";
import type { Comparison } from "@/lib/features/gap/get-comparison";
import { comparisonTable, systemsChart, systemsFinding, systemsTable } from "@/lib/figures/gap-systems";
import { Finding } from "../dashboards/finding";
import { TableCard } from "../dashboards/table-card";
import { useWords } from "../dashboards/use-words";
import { LinkButton } from "../ui/button";
import { Empty } from "../ui/empty";
import { Tabs } from "../ui/tabs";
import { ChartCard } from "./chart-card";
import { ChoseAndScored, Unfinished } from "./gap-notices";

type Props = { projectId: string; comparison: Comparison; chosen?: string };

export function SystemsView({ projectId, comparison, chosen }: Props): ReactNode {
  const words = useWords();
  const { say } = words;
  const project = `/projects/${projectId}`;
  const { baseline, others, simulated } = comparison;
  const offered = measures.filter((measure) => comparison[measure].length > 0);
  const measure = offered.find((each) => each === chosen) ?? offered[0];
  if (others.length === 0 || !measure) {
    const text =
      others.length === 0
        ? say("gap.systems.emptyText", { release: baseline.release })
        : say("gap.finding.nothing");
    return (
      <Empty title={say("gap.systems.emptyTitle")} text={text}>
        <LinkButton href={`${project}/runs`}>{say("gap.toRuns")}</LinkButton>
      </Empty>
    );
  }
  const tabs = offered.map((each) => ({
    href: `${project}/gap/systems?run=${baseline.id}&measure=${each}`,
    label: say(`gap.systems.measure.${each}`),
    current: each === measure,
  }));
  return (
    <>
      <Unfinished runs={[baseline, ...others]} />
      <ChoseAndScored runs={[baseline, ...others]} />
      <div className="w-fit rounded-xl border bg-surface p-1">
        <Tabs label={say("gap.systems.measures")} tabs={tabs} />
      </div>
      <Finding {...systemsFinding(comparison, measure, words)} />
      <ChartCard chart={systemsChart(comparison, measure, words)} simulated={simulated} />
      <TableCard table={systemsTable(comparison, words, project)} simulated={simulated} />
      <TableCard table={comparisonTable(comparison, measure, words, project)} simulated={simulated} />
    </>
  );
}
