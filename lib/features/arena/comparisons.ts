// The pairwise metrics: positions from finished games, each answered afresh by every method of its side.

import { comparedSides, modelMethods } from "@/lib/domain/avalon/method";
import type { Side } from "@/lib/domain/avalon/rules";
import { type ArenaSettings, speechMetrics } from "@/lib/domain/avalon/settings";
import type { SeatView } from "@/lib/domain/avalon/view";
import { remembered } from "@/lib/domain/avalon/view";
import { withholdNames } from "@/lib/domain/withhold-names";
import type { Decided, Occasion } from "@/lib/models/avalon/decide";
import type { GameTurn, Tournament } from "@/lib/server/generated/client";
import type { Db } from "@/lib/server/runtime";
import { loadGame, positionAt, settingsOf } from "./load-game";

/** Drawn once, from every condition's games alike, so that no method answers on home ground alone. */
export async function drawPositions(tx: Db, tournamentId: string): Promise<void> {
  const tournament = await tx.tournament.findUniqueOrThrow({ where: { id: tournamentId } });
  if (tournament.positionsDrawn) return;
  const { conditions, positions, seed, memory } = settingsOf(tournament);
  for (const side of comparedSides(conditions)) {
    const drawn = await tx.$queryRaw<{ gameId: string; at: number; seat: number }[]>`
      SELECT t."gameId", t."at", t."seat" FROM "GameTurn" t JOIN "Game" g ON g."id" = t."gameId" AND g."status" = 'complete'
      WHERE t."tournamentId" = ${tournamentId}::uuid AND t."purpose" = 'play' AND t."kind" = 'speak' AND t."side" = ${side}
      ORDER BY md5(concat_ws(':', ${seed}::int, g."deal", g."condition", t."at")) LIMIT ${positions}`;
    for (const { gameId, at, seat } of drawn) {
      const game = await loadGame(tx, gameId);
      // The judge and the linguists are shown just what the speakers were.
      const view = remembered(positionAt(game.log, at, seat), memory);
      await tx.gameTurn.createMany({
        data: modelMethods(conditions, side).map((method) => ({
          ...{ tournamentId, gameId, at, seat, side, method, role: view.own.role, kind: "speak" },
          purpose: "comparison",
          // No method brings guesses from earlier turns, which it did not play.
          occasion: { view, method, seed: `again:${game.seed}:${at}` } satisfies Occasion,
        })),
      });
    }
    if (drawn.length > 0)
      await tx.tournament.update({ where: { id: tournamentId }, data: { positionsDrawn: true } });
  }
}

/** Null unless the model gave a whole speech. One that was cut off is never judged as if it were. */
export function wholeSpeech({ decided }: Pick<GameTurn, "decided">): string | null {
  const { action, whole } = (decided as Decided | null) ?? {};
  return whole && action?.kind === "speak" ? action.text : null;
}

/** Lines up the verdicts that a position's answers now allow. It needs the game locked. */
export async function pairAnswers(
  tx: Db,
  { tournamentId, gameId, at, side }: GameTurn,
  settings: ArenaSettings,
): Promise<void> {
  const answers = await tx.gameTurn.findMany({
    where: { gameId, at, purpose: "comparison", status: "complete", compared: null },
  });
  const whole = answers.filter((answer) => wholeSpeech(answer) !== null);
  const baseline = whole.find(({ method }) => method === modelMethods(settings.conditions, side as Side)[0]);
  if (!baseline) return;
  const verdicts = speechMetrics.flatMap((metric) =>
    [true, false].map((methodFirst) => ({ tournamentId, metric, methodFirst })),
  );
  for (const { id: turnId } of whole.filter((answer) => answer !== baseline)) {
    await tx.speechComparison.create({
      data: { tournamentId, turnId, baselineId: baseline.id, verdicts: { createMany: { data: verdicts } } },
    });
  }
}

export const withSpeeches = { turn: true, baseline: true } as const;
export type Compared = Record<"turn" | "baseline", GameTurn>;

/** All that the judge or a linguist is shown: what the speaker knew, and the two speeches with no model's name in them. */
export function shownComparison(
  { turn, baseline }: Compared,
  methodFirst: boolean,
  names: string[],
): { position: SeatView; speeches: [string, string] } {
  const covered = (text: string): string => withholdNames(text, names, "");
  const { view } = turn.occasion as Occasion;
  const history = view.history.map((event) =>
    event.type === "spoke" ? { ...event, text: covered(event.text) } : event,
  );
  const [own, other] = [covered(wholeSpeech(turn) ?? ""), covered(wholeSpeech(baseline) ?? "")];
  return { position: { ...view, history }, speeches: methodFirst ? [own, other] : [other, own] };
}

export async function playersNames(tx: Db, { goodModelId, evilModelId }: Tournament): Promise<string[]> {
  const endpoints = await tx.endpoint.findMany({
    where: { id: { in: [goodModelId ?? [], evilModelId ?? []].flat() } },
  });
  return endpoints.flatMap(({ name, model, family }) => [name, model, family]);
}
