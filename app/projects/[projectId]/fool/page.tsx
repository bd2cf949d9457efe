import type { ReactNode } from "react";
import { load } from "@/app/_server/load";
import { type ProjectPageProps, titled } from "@/app/_server/page-props";
import { getTranslations } from "@/app/_server/translations";
import { FoolRound } from "@/components/task/fool-round";
import { TaskShell } from "@/components/task/task-shell";
import { Empty } from "@/components/ui/empty";
import { QuerySelect } from "@/components/ui/query-select";
import { getMe } from "@/lib/features/accounts/get-me";
import { listOpenRounds } from "@/lib/features/rounds/list-open-rounds";

export const generateMetadata = titled("fool");

export default async function FoolPage({
  params,
  searchParams,
}: ProjectPageProps<never, { round?: string }>): Promise<ReactNode> {
  const { projectId } = await params;
  const [me, rounds, query] = await Promise.all([
    load(getMe, {}),
    load(listOpenRounds, { projectId }),
    searchParams,
  ]);
  const round = rounds.find(({ id }) => id === query.round) ?? rounds[0];
  const t = await getTranslations("task.fool");
  const choices = rounds.map(({ id, name }) => ({ value: id, label: name }));
  if (!round) {
    return (
      <TaskShell kind="fool">
        <Empty title={t("noRoundTitle")} text={t("noRoundText")} />
      </TaskShell>
    );
  }
  return (
    <FoolRound
      key={round.id}
      projectId={projectId}
      roundId={round.id}
      userId={me.id}
      actions={
        rounds.length > 1 && (
          <QuerySelect name="round" label={t("round")} value={round.id} choices={choices} />
        )
      }
    />
  );
}
