import { z } from "zod";
import type { GameAction } from "@/lib/domain/avalon/moves";
import { message } from "@/lib/messages/message";
import type { Decided } from "@/lib/models/avalon/decide";
import { audit } from "@/lib/server/audit";
import { AppError, found } from "@/lib/server/errors";
import type { GameTurn } from "@/lib/server/generated/client";
import { enqueue } from "@/lib/server/queue";
import { type Db, transaction } from "@/lib/server/runtime";
import { defineUseCase } from "@/lib/server/use-case";
import { playTurn } from "./advance-game";
import { inGame, type LoadedGame, lockGame, requireOnlooker } from "./load-game";

type Approval = { projectId: string; gameId: string; userId: string };

/** Changes a game for an admin who has no seat at it, and lets it go on. */
async function asOnlooker(
  { projectId, gameId, userId }: Approval,
  change: (tx: Db, game: LoadedGame) => Promise<void>,
): Promise<void> {
  const id = await transaction(async (tx) => {
    const game = await lockGame(tx, gameId, projectId);
    requireOnlooker(game, userId);
    await change(tx, game);
    return game.tournamentId;
  });
  await enqueue({ kind: "tournament", id });
}

const speechOf = ({ decided }: GameTurn): GameAction => found((decided as Decided).action);

/** A speech that is kept back is played as silence, and recorded. Only the speech named is decided, however often this is sent. */
export const approveSpeech = defineUseCase({
  permission: "project:manage",
  input: inGame.extend({ at: z.int().min(0).max(100_000), approve: z.boolean() }),
  run: ({ user }, { projectId, gameId, at, approve }): Promise<void> =>
    asOnlooker({ projectId, gameId, userId: user.id }, async (tx, game) => {
      const turn = await tx.gameTurn.findFirst({ where: { gameId, at, held: true } });
      if (!turn) throw new AppError("conflict", message("arena.errors.notWaiting"));
      await playTurn(tx, game, turn, approve ? speechOf(turn) : "withheld");
      await audit(tx, {
        action: "speech.decided",
        actorId: user.id,
        projectId,
        details: { gameId, at, approve },
      });
    }),
});

/** Switching it off lets out the speech that waits. */
export const holdSpeech = defineUseCase({
  permission: "project:manage",
  input: inGame.extend({ holdsSpeech: z.boolean() }),
  run: ({ user }, { projectId, gameId, holdsSpeech }): Promise<void> =>
    asOnlooker({ projectId, gameId, userId: user.id }, async (tx, game) => {
      await tx.game.update({ where: { id: gameId }, data: { holdsSpeech } });
      const turn = !holdsSpeech && (await tx.gameTurn.findFirst({ where: { gameId, held: true } }));
      if (turn) await playTurn(tx, game, turn, speechOf(turn));
    }),
});
