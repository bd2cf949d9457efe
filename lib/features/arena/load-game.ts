import { z } from "zod";
import { type GameState, opening, play, stateOf } from "@/lib/domain/avalon/engine";
import type { Deal, GameAction, GameLog, Move } from "@/lib/domain/avalon/moves";
import { type ArenaSettings, setupOf } from "@/lib/domain/avalon/settings";
import { type SeatView, viewOf } from "@/lib/domain/avalon/view";
import { message } from "@/lib/messages/message";
import { AppError, found } from "@/lib/server/errors";
import type { Game, GameSeat, GameTurn, Prisma, Tournament } from "@/lib/server/generated/client";
import { type Db, db, takeTurn } from "@/lib/server/runtime";
import { inProject } from "@/lib/server/use-case";

export const inTournament = inProject.extend({ tournamentId: z.uuid() });
export const inGame = inProject.extend({ gameId: z.uuid() });

export const settingsOf = ({ settings }: Pick<Tournament, "settings">): ArenaSettings =>
  settings as ArenaSettings;

export async function findTournament({
  projectId,
  tournamentId: id,
}: z.output<typeof inTournament>): Promise<Tournament> {
  return found(await db().tournament.findUnique({ where: { id, projectId } }));
}

/** `state` holds every secret. Send on only what `viewOf` makes of it. */
export type LoadedGame = Game & {
  tournament: Tournament;
  seats: GameSeat[];
  settings: ArenaSettings;
  log: GameLog;
  state: GameState;
};

export const moveOf = ({ seat, action }: Pick<GameTurn, "seat" | "action">): Move => ({
  ...(action as GameAction),
  seat,
});

export const playedIn = (
  gameId: string,
): { where: Prisma.GameTurnWhereInput; orderBy: { position: "asc" } } => ({
  where: { gameId, position: { not: null } },
  orderBy: { position: "asc" },
});

export async function loadGame(tx: Db, id: string, projectId?: string): Promise<LoadedGame> {
  const where = { id, tournament: { projectId } };
  const game = found(await tx.game.findUnique({ where, include: { tournament: true, seats: true } }));
  const turns = await tx.gameTurn.findMany({ ...playedIn(id), select: { seat: true, action: true } });
  const settings = settingsOf(game.tournament);
  const log = { setup: setupOf(settings), deal: game.dealt as Deal, moves: turns.map(moveOf) };
  return { ...game, settings, log, state: stateOf(log) };
}

/** Whatever adds to a game's log takes its turn here first. */
export async function lockGame(tx: Db, id: string, projectId?: string): Promise<LoadedGame> {
  await takeTurn(tx, `game:${id}`);
  return loadGame(tx, id, projectId);
}

/** What `seat` knew when `at` public events had happened. */
export function positionAt({ setup, deal, moves }: GameLog, at: number, seat: number): SeatView {
  const before = (state: GameState, move: Move): GameState =>
    state.history.length < at ? play(state, move) : state;
  return viewOf(moves.reduce(before, opening(setup, deal)), seat);
}

/** An admin who has a seat is a player like any other until the game ends. */
export function requireOnlooker(
  { seats, ending }: Pick<LoadedGame, "seats" | "ending">,
  userId: string,
): void {
  if (!ending && seats.some((seat) => seat.userId === userId))
    throw new AppError("forbidden", message("arena.errors.seated"));
}

export const deadlineFrom = ({ turnSeconds = 0 }: ArenaSettings): Date =>
  new Date(Date.now() + 1000 * turnSeconds);
