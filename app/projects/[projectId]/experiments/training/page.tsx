import { notFound } from "next/navigation";
import type { ReactNode } from "react";
import { load } from "@/app/_server/load";
import { type ProjectPageProps, titled } from "@/app/_server/page-props";
import { readerWords } from "@/app/_server/reader-words";
import { TrainingForm } from "@/components/experiments/training-form";
import { LinkButton } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { Empty } from "@/components/ui/empty";
import { Page } from "@/components/ui/page";
import { QuerySelect } from "@/components/ui/query-select";
import { trainingChoice } from "@/lib/domain/training";
import { listProjectModels } from "@/lib/features/endpoints/list-project-models";
import { listReleases } from "@/lib/features/releases/list-releases";
import { countTrainingData } from "@/lib/features/training/export-training-data";
import { NewExperiment } from "../new-experiment";

export const generateMetadata = titled("training");

type Props = ProjectPageProps<never, Record<string, string | undefined>>;

export default async function TrainingPage({ params, searchParams }: Props): Promise<ReactNode> {
  const [input, query, { say }] = await Promise.all([params, searchParams, readerWords()]);
  const [releases, models] = await Promise.all([load(listReleases, input), load(listProjectModels, input)]);
  const usable = releases.filter(({ train, validation }) => train + validation > 0);
  const releaseId = query.releaseId ?? usable[0]?.id;
  const choice = releaseId && { ...(trainingChoice.safeParse(query).data ?? notFound()), releaseId };
  const selects = choice && (
    <>
      <QuerySelect
        label={say("runs.release")}
        name="releaseId"
        value={choice.releaseId}
        keep={query}
        choices={usable.map(({ id, name }) => ({ value: id, label: name }))}
      />
      <QuerySelect
        label={say("experiments.split")}
        name="split"
        value={choice.split}
        keep={query}
        choices={trainingChoice.shape.split
          .unwrap()
          .options.map((split) => ({ value: split, label: say("experiments.covers", { split }) }))}
      />
    </>
  );
  const tuned = (
    <>
      <LinkButton href="/endpoints">{say("training.addModel")}</LinkButton>
      {releases.length > 0 && models.length > 1 && (
        <NewExperiment {...input} releases={releases} models={models} beforeAndAfter />
      )}
    </>
  );
  return (
    <Page title={say("training.title")} description={say("training.text")} actions={selects}>
      {choice ? (
        <TrainingForm
          {...input}
          choice={choice}
          counts={await load(countTrainingData, { ...choice, ...input })}
        />
      ) : (
        <Empty title={say("training.emptyTitle")} text={say("training.emptyText")}>
          <LinkButton href={`/projects/${input.projectId}/releases`}>{say("runs.toReleases")}</LinkButton>
        </Empty>
      )}
      <Card
        title={say("experiments.beforeAndAfter")}
        description={say("training.tunedText")}
        actions={tuned}
      />
    </Page>
  );
}
