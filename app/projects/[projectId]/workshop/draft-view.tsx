import type { ReactNode } from "react";
import { load } from "@/app/_server/load";
import { DraftBench } from "@/components/workshop/draft-bench";
import { getMe } from "@/lib/features/accounts/get-me";
import { listProjectModels } from "@/lib/features/endpoints/list-project-models";
import type { Workshop } from "@/lib/features/workshop/get-workshop";
import { listTuningReplies } from "@/lib/features/workshop/list-tuning-replies";

type Props = { workshop: Workshop; trial?: string; page?: string };

export async function DraftView({ workshop, trial, page }: Props): Promise<ReactNode> {
  const { projectId, sampleId, criterion, trials } = workshop;
  const unfinished = trials.some(({ id, status }) => id === trial && status !== "finished");
  const [me, models, replies] = await Promise.all([
    load(getMe, {}),
    load(listProjectModels, { projectId }),
    load(listTuningReplies, {
      projectId,
      sampleId,
      criterion,
      scorerId: unfinished ? undefined : trial,
      page,
    }),
  ]);
  return <DraftBench workshop={workshop} models={models} replies={replies} userId={me.id} />;
}
