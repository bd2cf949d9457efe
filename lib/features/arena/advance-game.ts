// The referee: it adds moves to a game's log, and opens the turns that follow. Each function needs the game locked.

import { botAction } from "@/lib/domain/avalon/bots";
import { defaultAction } from "@/lib/domain/avalon/default-action";
import { play, whyIllegal } from "@/lib/domain/avalon/engine";
import type { GameAction } from "@/lib/domain/avalon/moves";
import { sideOf } from "@/lib/domain/avalon/rules";
import { type GameTally, type PlayedTurn, tallyOf } from "@/lib/domain/avalon/tally";
import { type SeatView, viewOf } from "@/lib/domain/avalon/view";
import type { Decided, Occasion } from "@/lib/models/avalon/decide";
import { found, invalidField } from "@/lib/server/errors";
import type { DefaultReason, Game, GameTurn, Prisma } from "@/lib/server/generated/client";
import { type Db, takeTurn } from "@/lib/server/runtime";
import { seededRandom } from "@/lib/stats/random";
import { drawPositions } from "./comparisons";
import { deadlineFrom, type LoadedGame, moveOf, playedIn } from "./load-game";

const chanceAt = ({ seed }: Game, at: number, seat: number): string => `${seed}:${at}:${seat}`;

function methodAt({ settings, seats, condition }: LoadedGame, { own, phase }: SeatView): string {
  if (seats.some(({ seat }) => seat === own.seat)) return "person";
  const side = sideOf(own.role);
  // With people at the table a good agent is asked all the same, or a quick quest would show an all-good team.
  if (phase === "card" && side === "good" && seats.length === 0) return "rule";
  return found(settings.conditions[condition])[side];
}

async function lastGuesses(tx: Db, gameId: string, seat: number): Promise<string | undefined> {
  const [last] = await tx.$queryRaw<{ guesses: string }[]>`
    SELECT "decided" ->> 'guesses' AS "guesses" FROM "GameTurn"
    WHERE "gameId" = ${gameId}::uuid AND "seat" = ${seat} AND "position" IS NOT NULL AND "decided" ->> 'guesses' <> ''
    ORDER BY "position" DESC LIMIT 1`;
  return last?.guesses;
}

/** Plays for bots, and opens a turn for each person and model who is due. */
export async function advanceGame(tx: Db, game: LoadedGame): Promise<void> {
  const { id: gameId, tournamentId, settings } = game;
  const rows: Prisma.GameTurnCreateManyInput[] = [];
  let [{ state }, position] = [game, game.log.moves.length];
  for (let at = -1; state.history.length > at; ) {
    at = state.history.length;
    const opened = state;
    for (const seat of opened.due) {
      const view = viewOf(opened, seat);
      const [method, seed, { role }] = [methodAt(game, view), chanceAt(game, at, seat), view.own];
      const turn = { tournamentId, gameId, at, seat, role, side: sideOf(role), kind: view.phase, method };
      if (method === "bot" || method === "rule") {
        const action = botAction(view, seededRandom(seed), settings.language);
        rows.push({ ...turn, status: "complete", action, position: position++, finishedAt: new Date() });
        state = play(state, { ...action, seat });
      } else if (method === "person") {
        rows.push({ ...turn, deadline: deadlineFrom(settings) });
      } else {
        const occasion: Occasion = { view, method, seed, beliefs: await lastGuesses(tx, gameId, seat) };
        rows.push({ ...turn, occasion });
      }
    }
  }
  await tx.gameTurn.createMany({ data: rows });
  if (state.ending)
    await endGame(tx, game, { status: "complete", ending: state.ending, tally: await tallyOfGame(tx, game) });
}

function playedBy({ method }: GameTurn): PlayedTurn["by"] {
  if (method === "person") return "person";
  return method === "bot" || method === "rule" ? "bot" : "model";
}

async function tallyOfGame(tx: Db, { id, log }: LoadedGame): Promise<GameTally> {
  const turns = (await tx.gameTurn.findMany(playedIn(id))).map((turn) => ({
    move: moveOf(turn),
    by: playedBy(turn),
    // A speech that an admin kept back was no failure of the model's.
    defaulted: turn.defaulted !== null && turn.defaulted !== "withheld",
    decided: turn.decided as Decided | null,
  }));
  return tallyOf(log.setup, log.deal, turns);
}

/** Also for a game that a failed call has stopped. After the last has ended, the comparisons' positions are drawn. */
export async function endGame(
  tx: Db,
  { id, tournamentId }: Pick<Game, "id" | "tournamentId">,
  data: Prisma.GameUpdateInput,
): Promise<void> {
  // The lock under which a tournament is marked finished, so that it never is before its positions are lined up.
  await takeTurn(tx, `tournament:${tournamentId}`);
  await tx.game.update({ where: { id }, data: { ...data, finishedAt: new Date() } });
  if (!(await tx.game.findFirst({ where: { tournamentId, ending: null }, select: { id: true } })))
    await drawPositions(tx, tournamentId);
}

/** Plays a pending turn with an action, or with the default for a reason. */
export async function playTurn(
  tx: Db,
  game: LoadedGame,
  turn: GameTurn,
  given: GameAction | DefaultReason,
): Promise<void> {
  const { id, at, seat } = turn;
  const defaulted = typeof given === "string" ? given : null;
  const action =
    typeof given === "string"
      ? defaultAction(viewOf(game.state, seat), seededRandom(chanceAt(game, at, seat)))
      : given;
  const move = { ...action, seat };
  const problem = whyIllegal(game.state, move);
  if (problem) throw invalidField("action", problem);
  const { moves } = game.log;
  await tx.gameTurn.update({
    where: { id },
    data: {
      status: "complete",
      held: false,
      position: moves.length,
      action,
      defaulted,
      finishedAt: new Date(),
    },
  });
  const state = play(game.state, move);
  // In a vote or a quest, the others' turns are open already.
  if (state.history.length > at)
    await advanceGame(tx, { ...game, state, log: { ...game.log, moves: [...moves, move] } });
}
