import { type ProbeName, probeAt } from "@/lib/domain/avalon/probes";
import type { ArenaData, ArenaResults, EndedGame, ProbeAnswer } from "@/lib/domain/avalon/results";
import type { Side } from "@/lib/domain/avalon/rules";
import type { Decided } from "@/lib/models/avalon/decide";
import { db } from "@/lib/server/runtime";
import { defineUseCase } from "@/lib/server/use-case";
import type { MetricAgreement } from "./arena.thread";
import { describeTournament, type TournamentView } from "./get-tournament";
import { agreementOn, judgedComparisons } from "./judge-and-people";
import { findTournament, inTournament } from "./load-game";
import { calculate } from "./plan-tournament";

/** `judge` is null until linguists have answered some of the same comparisons. */
export type TournamentResults = ArenaResults & {
  tournament: TournamentView;
  judge: MetricAgreement[] | null;
};

async function probeAnswers({ id, models }: TournamentView): Promise<ProbeAnswer[]> {
  const turns = await db().gameTurn.findMany({
    where: { tournamentId: id, purpose: "probe", status: "complete" },
    omit: { occasion: true },
    orderBy: [{ side: "desc" }, { method: "asc" }, { probe: "asc" }, { at: "asc" }],
  });
  return turns.map(({ side, method, at, decided, ...turn }) => {
    const probe = turn.probe as ProbeName;
    const { action } = decided as Decided;
    const right = action?.kind === "name" ? action.target === probeAt(probe, at).answer : null;
    return { model: models[side as Side] ?? "", method, probe, right };
  });
}

/** Only games that have ended count, so nothing here tells of one that is being played. */
export const getTournamentResults = defineUseCase({
  permission: "project:manage",
  input: inTournament,
  async run({ user, project }, input): Promise<TournamentResults> {
    const tournament = await describeTournament(await findTournament(input), user.id);
    const games = await db().$queryRaw<EndedGame[]>`
      SELECT "deal", "condition", "ending", "tally" FROM "Game"
      WHERE "tournamentId" = ${tournament.id}::uuid AND "ending" IS NOT NULL ORDER BY "deal", "condition"`;
    const comparisons = await judgedComparisons(tournament.id);
    const answered = await db().$queryRaw<ArenaData["answered"]>`
      SELECT "side", "method", count(*)::int AS "positions" FROM "GameTurn"
      WHERE "tournamentId" = ${tournament.id}::uuid AND "purpose" = 'comparison' AND "status" <> 'pending' GROUP BY 1, 2 ORDER BY 1, 2`;
    const { settings, models } = tournament;
    const data = {
      conditions: settings.conditions,
      models,
      games,
      comparisons,
      answered,
      probes: await probeAnswers(tournament),
    };
    const { rows } = await agreementOn(project, tournament.id, comparisons);
    return { ...(await calculate("resultsOf", data)), tournament, judge: rows.length > 0 ? rows : null };
  },
});
