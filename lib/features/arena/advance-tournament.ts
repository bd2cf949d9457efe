import { z } from "zod";
import { found } from "@/lib/server/errors";
import type { Endpoint } from "@/lib/server/generated/client";
import { db, transaction } from "@/lib/server/runtime";
import { defineUseCase } from "@/lib/server/use-case";
import { advanceJob } from "../jobs/advance-job";
import { type Lane, laneTo, type Pending } from "../jobs/lane";
import { withinBudget } from "../jobs/within-budget";
import { cachedCall } from "../runs/cached-call";
import { advanceGame, playTurn } from "./advance-game";
import { playersNames } from "./comparisons";
import { deadlineFrom, lockGame } from "./load-game";
import { pendingComparisons, pendingTurns } from "./pending-turns";

/** Begins the next game, unless enough are under way. Games then end in order, and a budget buys whole deals. */
async function beginGame(tournamentId: string, atOnce: number): Promise<boolean> {
  if ((await db().game.count({ where: { tournamentId, started: true, status: "pending" } })) >= atOnce)
    return false;
  const next = await db().game.findFirst({
    where: { tournamentId, started: false, seats: { none: { joinedAt: null } } },
    orderBy: [{ deal: "asc" }, { condition: "asc" }],
  });
  if (!next) return false;
  await transaction(async (tx) => {
    const game = await lockGame(tx, next.id);
    if (game.started) return;
    await tx.game.update({ where: { id: game.id }, data: { started: true } });
    await advanceGame(tx, game);
  });
  return true;
}

/** A worker meets a deadline within seconds. One that is older passed while nothing ran, when its person could not move either. */
const outageMs = 60_000;

async function timeOutTurn(tournamentId: string): Promise<boolean> {
  const overdue = { tournamentId, status: "pending", deadline: { lt: new Date() } } as const;
  const turn = await db().gameTurn.findFirst({ where: overdue });
  if (!turn) return false;
  await transaction(async (tx) => {
    const game = await lockGame(tx, found(turn.gameId));
    const where = { ...overdue, id: turn.id };
    const due = (await tx.gameTurn.findFirst({ where }))?.deadline;
    if (!due) return;
    if (Date.now() - due.getTime() < outageMs) await playTurn(tx, game, turn, "timeout");
    else await tx.gameTurn.updateMany({ where, data: { deadline: deadlineFrom(game.settings) } });
  });
  return true;
}

async function lanesOf(id: string): Promise<Lane[]> {
  const include = { goodModel: true, evilModel: true, judge: true };
  const tournament = await db().tournament.findUniqueOrThrow({ where: { id }, include });
  const { projectId, goodModel, evilModel, judge } = tournament;
  const metered = await withinBudget('"Tournament"', id);
  const lane = (endpoint: Endpoint | null, pending: Pending): Lane[] =>
    endpoint ? [laneTo(endpoint, metered(endpoint, cachedCall(projectId, endpoint, "bypass")), pending)] : [];

  // A game mostly has one turn open, so it takes a game for each place to keep an endpoint busy.
  const atOnce = (goodModel?.concurrency ?? 0) + (evilModel?.concurrency ?? 0) || 1;
  const referee: Lane = async ({ closed, stored }) => {
    while (!closed.aborted && ((await timeOutTurn(id)) || (await beginGame(id, atOnce)))) stored();
  };
  return [
    referee,
    ...lane(goodModel, pendingTurns(tournament, "good")),
    ...lane(evilModel, pendingTurns(tournament, "evil")),
    ...lane(judge, pendingComparisons(tournament, await playersNames(db(), tournament))),
  ];
}

export const advanceTournament = defineUseCase({
  permission: "system",
  input: z.object({ tournamentId: z.uuid(), stop: z.instanceof(AbortSignal).optional() }),
  run: (_, { tournamentId: id, stop = new AbortController().signal }): Promise<void> =>
    advanceJob({ kind: "tournament", id }, stop, () => lanesOf(id)),
});
