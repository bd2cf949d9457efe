import type { ReactNode } from "react";
import { load } from "@/app/_server/load";
import { ExperimentButton } from "@/components/experiments/experiment-form";
import type { ModelChoice } from "@/lib/features/endpoints/list-project-models";
import type { ReleaseRow } from "@/lib/features/releases/summarise-releases";
import { listCriteria } from "@/lib/features/rubrics/list-criteria";

type Props = { projectId: string; releases: ReleaseRow[]; models: ModelChoice[]; beforeAndAfter?: boolean };

export async function NewExperiment(props: Props): Promise<ReactNode> {
  const criteria = await load(listCriteria, { projectId: props.projectId });
  return (
    <ExperimentButton {...props} criteria={criteria.flatMap(({ name, active }) => (active ? name : []))} />
  );
}
