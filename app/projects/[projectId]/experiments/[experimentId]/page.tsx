import type { ReactNode } from "react";
import { load } from "@/app/_server/load";
import { type ProjectPageProps, titled } from "@/app/_server/page-props";
import { ExperimentStatus } from "@/components/experiments/experiment-status";
import { ResultsView } from "@/components/experiments/results-view";
import { getExperiment } from "@/lib/features/experiments/get-experiment";
import { getExperimentResults } from "@/lib/features/experiments/get-experiment-results";
import { ExperimentPage } from "./experiment-page";

export const generateMetadata = titled("experiments");

export default async function ResultsPage({ params }: ProjectPageProps<"experimentId">): Promise<ReactNode> {
  const input = await params;
  const experiment = await load(getExperiment, input);
  // While it runs the page reloads often, and figures that are still moving invite stopping at a lucky moment.
  const results = experiment.status === "running" ? null : await load(getExperimentResults, input);
  return (
    <ExperimentPage experiment={experiment} view="results">
      <ExperimentStatus experiment={experiment} />
      {results && (
        <ResultsView
          projectId={input.projectId}
          results={results}
          finished={experiment.status === "finished"}
        />
      )}
    </ExperimentPage>
  );
}
