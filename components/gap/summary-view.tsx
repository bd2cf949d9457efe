"use client";

import type { ReactNode } from "react";
import { nextSteps } from "@/lib/figures/gap-diagnosis";
import { gapFinding, hasGap } from "@/lib/figures/gap-finding";
import { halvesChart, halvesTable } from "@/lib/figures/gap-halves";
import { gapChart, gapTable } from "@/lib/figures/gap-paired";
import { releaseNotes } from "@/lib/figures/release-notes";
import { Finding } from "../dashboards/finding";
import { TableCard } from "../dashboards/table-card";
import { useWords } from "../dashboards/use-words";
import { ChartCard } from "./chart-card";
import { DiagnosisPanel } from "./diagnosis-panel";
import { ChoseAndScored, type GapViewProps, Unfinished } from "./gap-notices";

export function SummaryView({ projectId, gap }: GapViewProps): ReactNode {
  const words = useWords();
  const project = `/projects/${projectId}`;
  const { simulated, all } = gap;
  const { headline, notes } = gapFinding(gap, words);
  const paired = hasGap(gap);
  const table = paired
    ? gapTable(gap, words, project)
    : { ...halvesTable(gap, words, project), title: words.say("gap.paired.title") };
  return (
    <>
      <Unfinished progress={gap.progress} runs={[gap.references, gap.noContext]} />
      <ChoseAndScored runs={[gap.run]} />
      <Finding headline={headline} notes={[...notes, ...releaseNotes(gap.release, words, gap.run.split)]} />
      {all.understanding.n + all.generation.n > 0 && (
        <ChartCard
          chart={paired ? gapChart(gap, words) : halvesChart(gap, words)}
          description={paired ? words.say("gap.paired.chartText") : undefined}
          simulated={simulated}
        />
      )}
      <DiagnosisPanel steps={nextSteps(gap, words, project)} />
      <TableCard table={table} simulated={simulated} />
    </>
  );
}
