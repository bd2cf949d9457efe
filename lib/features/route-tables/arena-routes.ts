import { approveSpeech, holdSpeech } from "../arena/approve-speech";
import { cancelTournament } from "../arena/cancel-tournament";
import { drawComparisons } from "../arena/draw-comparisons";
import { getReplay } from "../arena/get-replay";
import { getTournament } from "../arena/get-tournament";
import { getTournamentAgreement } from "../arena/get-tournament-agreement";
import { getTournamentResults } from "../arena/get-tournament-results";
import { listComparisons } from "../arena/list-comparisons";
import { listGames } from "../arena/list-games";
import { listTournaments } from "../arena/list-tournaments";
import { listPlayers, openTable } from "../arena/open-table";
import { retryTournament } from "../arena/retry-tournament";
import { getSeat, listSeats, playMove, takeSeat } from "../arena/seats";
import { sendExchange } from "../arena/send-exchange";
import { estimateTournament, startTournament } from "../arena/start-tournament";

export const arenaRoutes = {
  "POST /projects/{projectId}/tournament-estimates": estimateTournament,
  "GET /projects/{projectId}/tournaments": listTournaments,
  "POST /projects/{projectId}/tournaments": startTournament,
  "POST /projects/{projectId}/tables": openTable,
  "GET /projects/{projectId}/tournaments/{tournamentId}": getTournament,
  "POST /projects/{projectId}/tournaments/{tournamentId}/cancel": cancelTournament,
  "POST /projects/{projectId}/tournaments/{tournamentId}/retry": retryTournament,
  "GET /projects/{projectId}/tournaments/{tournamentId}/results": getTournamentResults,
  "GET /projects/{projectId}/tournaments/{tournamentId}/games": listGames,
  "GET /projects/{projectId}/tournaments/{tournamentId}/comparisons": listComparisons,
  "POST /projects/{projectId}/tournaments/{tournamentId}/sample": drawComparisons,
  "GET /projects/{projectId}/tournaments/{tournamentId}/agreement": getTournamentAgreement,
  "GET /projects/{projectId}/games/{gameId}": getReplay,
  "PATCH /projects/{projectId}/games/{gameId}": holdSpeech,
  "POST /projects/{projectId}/games/{gameId}/approvals": approveSpeech,
  "POST /projects/{projectId}/games/{gameId}/candidates": sendExchange,
  "GET /projects/{projectId}/players": listPlayers,
  "GET /projects/{projectId}/seats": listSeats,
  "GET /projects/{projectId}/games/{gameId}/seat": getSeat,
  "POST /projects/{projectId}/games/{gameId}/seat": takeSeat,
  "POST /projects/{projectId}/games/{gameId}/moves": playMove,
};
