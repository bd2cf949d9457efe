import type { ReactNode } from "react";
import { WinsChart } from "@/components/arena/arena-charts";
import { Finding } from "@/components/dashboards/finding";
import { TableCard } from "@/components/dashboards/table-card";
import { LinkButton } from "@/components/ui/button";
import { Empty } from "@/components/ui/empty";
import { Notice } from "@/components/ui/notice";
import { getTournamentResults } from "@/lib/features/arena/get-tournament-results";
import { getProject } from "@/lib/features/projects/get-project";
import { playTables } from "@/lib/figures/arena/play-tables";
import { arenaFinding, defaultsWarning, winTables } from "@/lib/figures/arena/win-figures";
import { load } from "../../../../_server/load";
import { type ProjectPageProps, titled } from "../../../../_server/page-props";
import { readerWords } from "../../../../_server/reader-words";
import { TournamentPage } from "./tournament-page";

export const generateMetadata = titled("arena");

export default async function ResultsPage({ params }: ProjectPageProps<"tournamentId">): Promise<ReactNode> {
  const [{ projectId, tournamentId }, words] = await Promise.all([params, readerWords()]);
  const [results, { simulated }] = await Promise.all([
    load(getTournamentResults, { projectId, tournamentId }),
    load(getProject, { projectId }),
  ]);
  const base = `/projects/${projectId}/arena/${tournamentId}`;
  const data = { ...results, pages: { games: `${base}/games`, comparisons: `${base}/comparisons` } };
  const warning = defaultsWarning(data, words);
  return (
    <TournamentPage projectId={projectId} tournament={results.tournament} tab="results">
      {results.tournament.ended === 0 ? (
        <Empty title={words.say("arena.finding.none")} text={words.say("arena.finding.noneText")}>
          <LinkButton href={data.pages.games}>{words.say("arena.games.title")}</LinkButton>
        </Empty>
      ) : (
        <>
          <Finding {...arenaFinding(data, words)} />
          {warning && <Notice tone="warn">{warning}</Notice>}
          <WinsChart data={data} simulated={simulated} />
          {[...winTables(data, words), ...playTables(data, words)].map((table) => (
            <TableCard key={table.name} table={table} simulated={simulated} />
          ))}
        </>
      )}
    </TournamentPage>
  );
}
