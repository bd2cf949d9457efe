import { usualRoles } from "@/lib/domain/avalon/rules";
import { advanceTournament } from "@/lib/features/arena/advance-tournament";
import { getTournament } from "@/lib/features/arena/get-tournament";
import { listGames } from "@/lib/features/arena/list-games";
import { startTournament } from "@/lib/features/arena/start-tournament";

export const bots = { good: "bot", evil: "bot" };
export const fivePlayers = usualRoles(5);

export async function startGames(lab, model, settings) {
  const models = { modelId: model?.endpointId, judgeId: model?.endpointId };
  const small = { roles: fivePlayers, deals: 1, positions: 0, probeRounds: 0 };
  const { projectId } = lab;
  const { tournamentId } = await startTournament(lab.admin, {
    projectId,
    name: "Test",
    ...models,
    ...small,
    ...settings,
  });
  const { rows } = await listGames(lab.admin, { projectId, tournamentId });
  return { projectId, tournamentId, gameId: rows[0].id };
}

/** Takes a worker's turn at the tournament, without waiting for the queue. */
export async function playOn(lab, ids, stop?) {
  await advanceTournament("system", { tournamentId: ids.tournamentId, stop });
  return (await getTournament(lab.admin, ids)).progress;
}

export async function playedGames(lab, model, settings) {
  const ids = await startGames(lab, model, settings);
  await playOn(lab, ids);
  return ids;
}
