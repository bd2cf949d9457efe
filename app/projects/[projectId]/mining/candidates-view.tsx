import type { ReactNode } from "react";
import { load } from "@/app/_server/load";
import { getTranslations } from "@/app/_server/translations";
import { CandidateList } from "@/components/mining/candidate-list";
import { ScreenButton } from "@/components/mining/screen-button";
import { ScreeningProgress } from "@/components/mining/screening-progress";
import { LinkButton } from "@/components/ui/button";
import { Empty } from "@/components/ui/empty";
import { Pager } from "@/components/ui/pager";
import { QuerySelect } from "@/components/ui/query-select";
import { listProjectModels } from "@/lib/features/endpoints/list-project-models";
import type { Mining } from "@/lib/features/mining/get-mining";
import { type CandidateRow, listCandidates } from "@/lib/features/mining/list-candidates";

export type CandidatesQuery = { status?: CandidateRow["status"]; page?: string };

type Props = { projectId: string; mining: Mining; query: CandidatesQuery };

export async function CandidatesView({ projectId, mining, query }: Props): Promise<ReactNode> {
  const t = await getTranslations("mining.candidates");
  if (mining.sources.length === 0) {
    return (
      <Empty title={t("noSourceTitle")} text={t("noSourceText")}>
        <LinkButton variant="primary" href={`/projects/${projectId}/mining?view=sources`}>
          {t("addSource")}
        </LinkButton>
      </Empty>
    );
  }
  const [{ rows, counts, page, total }, models] = await Promise.all([
    load(listCandidates, { ...query, projectId }),
    load(listProjectModels, { projectId }),
  ]);
  const { status = "open" } = query;
  const choices = (["open", "accepted", "rejected", "refined"] as const).map((value) => ({
    value,
    label: t(`status.${value}`, { count: counts[value] }),
  }));
  return (
    <>
      {mining.screening && <ScreeningProgress projectId={projectId} screening={mining.screening} />}
      <div className="flex flex-wrap items-center gap-3">
        <QuerySelect label={t("show")} name="status" value={status} choices={choices} />
        <p className="min-w-0 flex-1 text-muted max-sm:order-last max-sm:basis-full">
          {t("learnt", { count: counts.accepted + counts.rejected + counts.refined })}
        </p>
        <ScreenButton projectId={projectId} models={models} />
      </div>
      {rows.length === 0 ? (
        <Empty title={t("emptyTitle")} text={t(`empty.${status}`)} />
      ) : (
        <CandidateList projectId={projectId} rows={rows} rules={mining.rules} />
      )}
      <Pager page={page} total={total} />
    </>
  );
}
