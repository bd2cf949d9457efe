import type { ReactNode } from "react";
import { GameList } from "@/components/arena/game-list";
import { Pager } from "@/components/ui/pager";
import { QuerySelect } from "@/components/ui/query-select";
import { getTournament } from "@/lib/features/arena/get-tournament";
import { listGames } from "@/lib/features/arena/list-games";
import { conditionLabel } from "@/lib/figures/arena/arena-parts";
import { load } from "../../../../../_server/load";
import { type ProjectPageProps, titled } from "../../../../../_server/page-props";
import { readerWords } from "../../../../../_server/reader-words";
import { TournamentPage } from "../tournament-page";

export const generateMetadata = titled("arena");

export default async function GamesPage({
  params,
  searchParams,
}: ProjectPageProps<"tournamentId", { condition?: string; page?: string }>): Promise<ReactNode> {
  const [ids, { condition, page }, words] = await Promise.all([params, searchParams, readerWords()]);
  const [tournament, games] = await Promise.all([
    load(getTournament, ids),
    load(listGames, { ...ids, page, condition: condition || undefined }),
  ]);
  const { conditions } = tournament.settings;
  const choices = conditions.map((each, at) => ({ value: String(at), label: conditionLabel(each, words) }));
  return (
    <TournamentPage projectId={ids.projectId} tournament={tournament} tab="games">
      {conditions.length > 1 && (
        <QuerySelect
          name="condition"
          label={words.say("arena.form.conditions")}
          value={condition ?? ""}
          choices={[{ value: "", label: words.say("arena.games.all") }, ...choices]}
        />
      )}
      <GameList projectId={ids.projectId} games={games.rows} conditions={conditions} />
      <Pager page={games.page} total={games.total} />
    </TournamentPage>
  );
}
