import type { Side } from "@/lib/domain/avalon/rules";
import type { SpeechMetric } from "@/lib/domain/avalon/settings";
import type { Message } from "@/lib/messages/message";
import { speechComparisonRequest } from "@/lib/models/avalon/compare-speeches";
import { type Decided, decide, type Occasion } from "@/lib/models/avalon/decide";
import type { ChatReply, ReplyStatus } from "@/lib/models/chat-model";
import { readPreference } from "@/lib/models/prompts/preference";
import type { Step } from "@/lib/models/strategies/steps";
import { replay } from "@/lib/models/strategies/steps";
import { found } from "@/lib/server/errors";
import { type GameTurn, Prisma, type Tournament } from "@/lib/server/generated/client";
import { type Db, db, takeTurn, transaction } from "@/lib/server/runtime";
import type { Pending, PendingCall } from "../jobs/lane";
import { callColumns } from "../runs/call-plans";
import { endGame, playTurn } from "./advance-game";
import { pairAnswers, shownComparison, withSpeeches } from "./comparisons";
import { loadGame, settingsOf } from "./load-game";

async function storeDecision(
  tx: Db,
  tournament: Tournament,
  turn: GameTurn,
  decided: Decided,
): Promise<void> {
  const where = { id: turn.id };
  if (turn.purpose !== "play") {
    await tx.gameTurn.update({ where, data: { decided, status: "complete", finishedAt: new Date() } });
    if (turn.purpose === "comparison") await pairAnswers(tx, turn, settingsOf(tournament));
    return;
  }
  const game = await loadGame(tx, found(turn.gameId));
  const held = game.holdsSpeech && decided.action?.kind === "speak";
  // The log can give the view again, so it is not kept twice.
  await tx.gameTurn.update({ where, data: { decided, held, occasion: Prisma.DbNull } });
  if (!held) await playTurn(tx, game, turn, decided.action ?? "unreadable");
}

/**
 * A call that failed is no move of the model's, so the game stops there until a retry. If it fails then too,
 * the default is played, or one prompt that a server never takes would cost the whole game.
 */
async function storeFailure(tx: Db, turn: GameTurn, problem: Message): Promise<void> {
  const { id, gameId, tournamentId, purpose } = turn;
  const where = { id, status: "pending", decided: { equals: Prisma.DbNull } } as const;
  const givenUp = purpose === "play" && turn.problem !== null;
  const data = givenUp
    ? { problem, occasion: Prisma.DbNull }
    : ({ problem, status: "failed", finishedAt: new Date() } as const);
  const { count } = await tx.gameTurn.updateMany({ where, data });
  if (count === 0 || !gameId || purpose !== "play") return;
  if (givenUp) await playTurn(tx, await loadGame(tx, gameId), turn, "noAnswer");
  else await endGame(tx, { id: gameId, tournamentId }, { status: "failed" });
}

/** The next call of each turn that a side's model has to make. Its stored calls replay the turn to where it stopped. */
export function pendingTurns(tournament: Tournament, side: Side): Pending {
  const { id: tournamentId } = tournament;
  return async (take, underWay) => {
    const busy = underWay.map((id) => id.slice(0, id.indexOf(":")));
    const turns = await db().gameTurn.findMany({
      where: {
        tournamentId,
        side,
        status: "pending",
        held: false,
        method: { not: "person" },
        id: { notIn: busy },
      },
      include: { calls: { orderBy: { position: "asc" }, omit: { sent: true, received: true } } },
      orderBy: [{ purpose: "asc" }, { gameId: "asc" }, { at: "asc" }, { seat: "asc" }],
      take: take - busy.length,
    });
    return turns.flatMap(({ calls, ...turn }): PendingCall[] => {
      const made = calls.map((call) => ({
        ...call,
        status: call.status as ReplyStatus,
        sent: "",
        received: "",
      }));
      const after = (replies: ChatReply[]): IteratorResult<Step, Decided> =>
        replay(decide(turn.occasion as Occasion, settingsOf(tournament)), replies);
      const next = after(made);
      if (next.done) return [];
      const { name, request } = next.value;

      const store: PendingCall["store"] = (result) =>
        transaction(async (tx) => {
          if (turn.gameId) await takeTurn(tx, `game:${turn.gameId}`);
          if (!result.ok) return storeFailure(tx, turn, result.failure.problem);
          const data = { ...result.reply, name, tournamentId, turnId: turn.id, position: made.length };
          const { count } = await tx.gameCall.createMany({ data, skipDuplicates: true });
          const state = after([...made, result.reply]);
          if (count > 0 && state.done) await storeDecision(tx, tournament, turn, state.value);
        });
      return [
        { id: `${turn.id}:${made.length}`, request, sample: 0, failedBefore: turn.problem !== null, store },
      ];
    });
  };
}

export function pendingComparisons(tournament: Tournament, names: string[]): Pending {
  return async (take, underWay) => {
    const verdicts = await db().comparisonVerdict.findMany({
      where: { tournamentId: tournament.id, status: "pending", id: { notIn: underWay } },
      include: { comparison: { include: withSpeeches } },
      orderBy: [{ comparisonId: "asc" }, { metric: "asc" }],
      take: take - underWay.length,
    });
    return verdicts.map(({ id, comparison, metric, methodFirst, problem }) => {
      const { position, speeches } = shownComparison(comparison, methodFirst, names);
      return {
        ...{ id, sample: 0, failedBefore: problem !== null },
        request: speechComparisonRequest(
          position,
          speeches,
          metric as SpeechMetric,
          settingsOf(tournament).language,
        ),
        async store(result) {
          const better = result.ok ? readPreference(result.reply) : null;
          const methodWon = better === null ? null : (better === 1) === methodFirst;
          await db().comparisonVerdict.updateMany({
            where: { id, status: "pending" },
            data: { ...callColumns(result), methodWon },
          });
        },
      };
    });
  };
}
