import type { ReactNode } from "react";
import { load } from "@/app/_server/load";
import { type ProjectPageProps, titled } from "@/app/_server/page-props";
import { readerWords } from "@/app/_server/reader-words";
import { getTranslations } from "@/app/_server/translations";
import { PairOutputsCard } from "@/components/admin/pair-outputs";
import { RunStatus } from "@/components/admin/run-status";
import { AutoRefresh } from "@/components/ui/auto-refresh";
import { LinkButton } from "@/components/ui/button";
import { Empty } from "@/components/ui/empty";
import { Page } from "@/components/ui/page";
import { Pager } from "@/components/ui/pager";
import type { PairFilter } from "@/lib/features/gap/matching-pairs";
import { getProject } from "@/lib/features/projects/get-project";
import { getRun } from "@/lib/features/runs/get-run";
import { listOutputs } from "@/lib/features/runs/list-outputs";

export const generateMetadata = titled("runs");

type Props = ProjectPageProps<"runId", { page?: string } & PairFilter>;

export default async function RunPage({ params, searchParams }: Props): Promise<ReactNode> {
  const words = await readerWords();
  const [input, query] = await Promise.all([params, searchParams]);
  const [{ passScore }, run, outputs] = await Promise.all([
    load(getProject, input),
    load(getRun, input),
    load(listOutputs, { ...query, ...input }),
  ]);
  const t = await getTranslations("runs");
  const ofGap = await getTranslations("gap");
  const filter = [
    query.phenomenon && words.name(query.phenomenon),
    query.cases && ofGap("hardCases"),
    query.language,
    query.outcome && ofGap(`twoByTwo.outcome.${query.outcome}`),
  ]
    .filter(Boolean)
    .join(" · ");
  const { model, maxTokens, temperature, topP, seed, answersBy } = run;
  return (
    <Page
      title={filter ? t("repliesFor", { filter }) : t("replies")}
      description={t(`settingsOf.${run.imported ? "imported" : run.kind}`, {
        model: model ?? "",
        maxTokens,
        temperature,
        topP,
        answersBy,
        seed: String(seed),
      })}
      actions={
        filter && <LinkButton href={`/projects/${input.projectId}/runs/${run.id}`}>{t("showAll")}</LinkButton>
      }
    >
      <RunStatus projectId={input.projectId} run={run} />
      {outputs.total === 0 ? (
        <Empty title={t("noneMatchTitle")} text={t("noneMatchText")} />
      ) : (
        <p className="text-muted">{t("matching", { count: outputs.total })}</p>
      )}
      {outputs.rows.map((row) => (
        <PairOutputsCard key={row.pairId} row={row} passScore={passScore} />
      ))}
      <Pager page={outputs.page} total={outputs.total} />
      {run.status === "running" && <AutoRefresh />}
    </Page>
  );
}
