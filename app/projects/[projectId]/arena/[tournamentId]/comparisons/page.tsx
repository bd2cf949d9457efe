import type { ReactNode } from "react";
import { ComparisonCard } from "@/components/arena/comparison-card";
import { Empty } from "@/components/ui/empty";
import { Pager } from "@/components/ui/pager";
import { getTournament } from "@/lib/features/arena/get-tournament";
import { listComparisons } from "@/lib/features/arena/list-comparisons";
import { load } from "../../../../../_server/load";
import { type ProjectPageProps, titled } from "../../../../../_server/page-props";
import { getTranslations } from "../../../../../_server/translations";
import { TournamentPage } from "../tournament-page";

export const generateMetadata = titled("arena");

export default async function ComparisonsPage({
  params,
  searchParams,
}: ProjectPageProps<"tournamentId", { sampled?: string; page?: string }>): Promise<ReactNode> {
  const [ids, { sampled, page }, t] = await Promise.all([
    params,
    searchParams,
    getTranslations("arena.comparisons"),
  ]);
  const [tournament, { rows, ...paging }] = await Promise.all([
    load(getTournament, ids),
    load(listComparisons, { ...ids, sampled, page }),
  ]);
  return (
    <TournamentPage projectId={ids.projectId} tournament={tournament} tab="comparisons">
      {rows.length === 0 && <Empty title={t("emptyTitle")} text={t("emptyText")} />}
      {rows.map((row) => (
        <ComparisonCard
          key={row.id}
          projectId={ids.projectId}
          row={row}
          language={tournament.settings.language}
        />
      ))}
      <Pager {...paging} />
    </TournamentPage>
  );
}
