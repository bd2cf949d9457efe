"use client";

import type { ReactNode } from "react";
import { measures } from "@/lib/domain/gap/comparison";
import type { ExperimentResults } from "@/lib/features/experiments/get-experiment-results";
import { armsChart } from "@/lib/figures/experiment-chart";
import { experimentFinding, experimentTables, experimentWarnings } from "@/lib/figures/experiment-tables";
import { comparisonTable, systemsChart } from "@/lib/figures/gap-systems";
import { Finding } from "../dashboards/finding";
import { TableCard } from "../dashboards/table-card";
import { useWords } from "../dashboards/use-words";
import { ChartCard } from "../gap/chart-card";
import { Notice } from "../ui/notice";

type Props = { projectId: string; results: ExperimentResults; finished: boolean };

export function ResultsView({ projectId, results, finished }: Props): ReactNode {
  const words = useWords();
  const project = `/projects/${projectId}`;
  const { simulated, beforeAndAfter } = results;
  const data = {
    ...results,
    arms: results.arms.map((arm) => ({ ...arm, href: `${project}/runs/${arm.runId}` })),
  };
  const warnings = [
    ...(finished ? [] : [words.say("experiments.unfinished")]),
    ...experimentWarnings(data, words),
  ];
  const scored = results.arms.some(({ generation }) => generation.n > 0);
  return (
    <>
      {warnings.length > 0 && (
        <Notice tone="warn">
          {warnings.map((warning) => (
            <p key={warning}>{warning}</p>
          ))}
        </Notice>
      )}
      <Finding {...experimentFinding(data, words)} />
      {scored && (
        <ChartCard
          chart={beforeAndAfter ? systemsChart(beforeAndAfter, "generation", words) : armsChart(data, words)}
          simulated={simulated}
        />
      )}
      {experimentTables(data, words).map((table) => (
        <TableCard key={table.name} table={table} simulated={simulated} />
      ))}
      {beforeAndAfter &&
        measures
          .filter((measure) => beforeAndAfter[measure].length > 0)
          .map((measure) => (
            <TableCard
              key={measure}
              table={comparisonTable(beforeAndAfter, measure, words, project)}
              simulated={simulated}
            />
          ))}
    </>
  );
}
