"use client";

import type { ReactNode } from "react";
import { gapFinding, hasGap } from "@/lib/figures/gap-finding";
import { halvesChart, halvesTable } from "@/lib/figures/gap-halves";
import { twoByTwoFinding, twoByTwoTable } from "@/lib/figures/gap-two-by-two";
import { PairOutputsCard } from "../admin/pair-outputs";
import { Finding } from "../dashboards/finding";
import { TableCard } from "../dashboards/table-card";
import { useWords } from "../dashboards/use-words";
import { LinkButton } from "../ui/button";
import { ChartCard } from "./chart-card";
import { ChoseAndScored, type GapViewProps, Unfinished } from "./gap-notices";

function Examples({ projectId, gap }: GapViewProps): ReactNode {
  const { say } = useWords();
  if (gap.examples.length === 0) return null;
  return (
    <section className="space-y-3">
      <div className="flex flex-wrap items-end justify-between gap-3 pt-2">
        <div>
          <h2 className="font-semibold text-base">{say("gap.twoByTwo.outcome.understoodOnly")}</h2>
          <p className="text-muted">{say("gap.twoByTwo.examplesText")}</p>
        </div>
        <LinkButton small href={`/projects/${projectId}/runs/${gap.run.id}?outcome=understoodOnly`}>
          {say("gap.twoByTwo.seeAll")}
        </LinkButton>
      </div>
      {gap.examples.map((row) => (
        <PairOutputsCard key={row.pairId} row={row} passScore={gap.passScore} />
      ))}
    </section>
  );
}

export function HalvesView({ projectId, gap }: GapViewProps): ReactNode {
  const words = useWords();
  const project = `/projects/${projectId}`;
  const { simulated, all } = gap;
  const paired = hasGap(gap);
  return (
    <>
      <Unfinished progress={gap.progress} runs={[]} />
      <ChoseAndScored runs={[gap.run]} />
      <Finding {...(paired ? twoByTwoFinding(gap, words) : gapFinding(gap, words))} />
      {all.understanding.n + all.generation.n > 0 && (
        <ChartCard
          chart={halvesChart(gap, words)}
          description={paired ? words.say("gap.halves.chartText") : undefined}
          simulated={simulated}
        />
      )}
      <TableCard table={halvesTable(gap, words, project)} simulated={simulated} />
      {paired && <TableCard table={twoByTwoTable(gap, words, project)} simulated={simulated} />}
      <Examples projectId={projectId} gap={gap} />
    </>
  );
}
