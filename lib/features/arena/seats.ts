// All that a person at a table is sent. It is built from their seat's view, field by field.

import { isDeepStrictEqual } from "node:util";
import { z } from "zod";
import { gameAction } from "@/lib/domain/avalon/moves";
import { type SeatView, viewOf } from "@/lib/domain/avalon/view";
import { type MessageKey, message } from "@/lib/messages/message";
import { AppError, found } from "@/lib/server/errors";
import type { GameSeat } from "@/lib/server/generated/client";
import { enqueue } from "@/lib/server/queue";
import { type Db, db, transaction } from "@/lib/server/runtime";
import { defineUseCase, inProject } from "@/lib/server/use-case";
import { playTurn } from "./advance-game";
import { inGame, type LoadedGame, loadGame, lockGame } from "./load-game";

export type SeatState = {
  name: string;
  language: string;
  /** `lobby` is before everyone has sat down. */
  stage: "away" | "lobby" | "playing" | "stopped" | "over";
  /** Null until the game begins. */
  view: SeatView | null;
  /** The move that is asked of them. `at` names it when they answer. */
  turn: { at: number; secondsLeft: number } | null;
  /** Their own turns that ran out of time. */
  timeouts: number;
};

function seatOf({ seats }: LoadedGame, userId: string): GameSeat {
  return found(seats.find((seat) => seat.userId === userId));
}

function stageOf(game: LoadedGame, { joinedAt }: GameSeat): SeatState["stage"] {
  if (game.state.ending) return "over";
  if (game.tournament.status !== "running") return "stopped";
  if (game.started) return "playing";
  return joinedAt ? "lobby" : "away";
}

export async function seatState(
  tx: Db,
  gameId: string,
  projectId: string,
  userId: string,
): Promise<SeatState> {
  const game = await loadGame(tx, gameId, projectId);
  const own = seatOf(game, userId);
  const { seat } = own;
  const at = game.state.history.length;
  const open = await tx.gameTurn.findFirst({ where: { gameId, seat, at, status: "pending" } });
  const secondsLeft = Math.max(0, Math.floor(((open?.deadline?.getTime() ?? 0) - Date.now()) / 1000));
  return {
    name: game.tournament.name,
    language: game.settings.language,
    stage: stageOf(game, own),
    view: game.started ? viewOf(game.state, seat) : null,
    turn: open && { at, secondsLeft },
    timeouts: await tx.gameTurn.count({ where: { gameId, seat, defaulted: "timeout" } }),
  };
}

export const getSeat = defineUseCase({
  permission: "project:view",
  input: inGame,
  run: ({ user }, { projectId, gameId }): Promise<SeatState> => seatState(db(), gameId, projectId, user.id),
});

/** No clock runs until everyone has sat down. */
export const takeSeat = defineUseCase({
  permission: "project:view",
  input: inGame,
  async run({ user }, { projectId, gameId }): Promise<SeatState> {
    const game = await loadGame(db(), gameId, projectId);
    const { seat } = seatOf(game, user.id);
    await db().gameSeat.updateMany({
      where: { gameId, seat, joinedAt: null },
      data: { joinedAt: new Date() },
    });
    await enqueue({ kind: "tournament", id: game.tournamentId });
    return seatState(db(), gameId, projectId, user.id);
  },
});

/** Sent again, it plays nothing more. It is taken for as long as the turn is open, even a moment past its time. */
export const playMove = defineUseCase({
  permission: "project:view",
  input: inGame.extend({ at: z.int().min(0).max(100_000), action: gameAction }),
  async run({ user }, { projectId, gameId, at, action }): Promise<SeatState> {
    const id = await transaction(async (tx) => {
      const game = await lockGame(tx, gameId, projectId);
      const turn = await tx.gameTurn.findFirst({ where: { gameId, at, seat: seatOf(game, user.id).seat } });
      const refuse = (key: MessageKey): AppError => new AppError("conflict", message(key));
      if (!turn) throw refuse("arena.errors.notYourTurn");
      if (turn.defaulted) throw refuse("arena.errors.timedOut");
      if (turn.action && !isDeepStrictEqual(turn.action, action)) throw refuse("arena.errors.alreadyMoved");
      if (!turn.action && game.tournament.status === "cancelled") throw refuse("arena.errors.cancelled");
      if (!turn.action) await playTurn(tx, game, turn, action);
      return game.tournamentId;
    });
    await enqueue({ kind: "tournament", id });
    return seatState(db(), gameId, projectId, user.id);
  },
});

export type SeatRow = { gameId: string; name: string; createdAt: Date; state: "open" | "stopped" | "over" };

/** The person's own games, newest first. */
export const listSeats = defineUseCase({
  permission: "project:view",
  input: inProject,
  async run({ user }, { projectId }): Promise<SeatRow[]> {
    const games = await db().game.findMany({
      where: { seats: { some: { userId: user.id } }, tournament: { projectId } },
      include: { tournament: true },
      orderBy: { tournament: { number: "desc" } },
      take: 100,
    });
    return games.map(({ id: gameId, ending, tournament: { name, createdAt, status } }) => ({
      ...{ gameId, name, createdAt },
      state: ending ? "over" : status === "running" ? "open" : "stopped",
    }));
  },
});
