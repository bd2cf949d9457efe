import { z } from "zod";
import { runSettings } from "@/lib/domain/run-settings";
import { message } from "@/lib/messages/message";
import { audit } from "@/lib/server/audit";
import { AppError, found } from "@/lib/server/errors";
import { takeTurn, transaction } from "@/lib/server/runtime";
import { defineUseCase } from "@/lib/server/use-case";
import { stratifiedSample } from "@/lib/stats/stratified-sample";
import { inTournament } from "./load-game";

export type ComparisonSample = { size: number; overlap: number; seed: number };

/** A seeded sample, whatever the judge made of it, which linguists then meet among their anchors. A tournament has one. */
export const drawComparisons = defineUseCase({
  permission: "project:manage",
  input: inTournament.extend({
    size: z.int().min(1).max(5000).default(100),
    overlap: z.int().min(1).max(9).default(2),
    seed: runSettings.shape.seed,
  }),
  run: ({ user }, { projectId, tournamentId, size, overlap, seed }): Promise<ComparisonSample> =>
    transaction(async (tx) => {
      await takeTurn(tx, `tournament:${tournamentId}`);
      const where = { id: tournamentId, projectId };
      const tournament = found(await tx.tournament.findUnique({ where }));
      if (tournament.sample) throw new AppError("conflict", message("arena.errors.alreadyDrawn"));
      const all = await tx.speechComparison.findMany({
        where: { tournamentId },
        select: {
          id: true,
          turn: {
            select: { side: true, method: true, at: true, game: { select: { deal: true, condition: true } } },
          },
        },
      });
      if (tournament.status !== "finished" || all.length === 0)
        throw new AppError("conflict", message("arena.errors.nothingToDraw"));
      const drawn = stratifiedSample(all, {
        size,
        seed,
        stratumOf: ({ turn }) => `${turn.side} ${turn.method}`,
        keyOf: ({ turn }) => `${turn.game?.deal} ${turn.game?.condition} ${turn.at}`,
      });
      await tx.task.createMany({
        data: drawn.map(({ unit }) => ({
          projectId,
          kind: "anchor",
          comparisonId: unit.id,
          needed: overlap,
          barred: [],
        })),
      });
      const sample = { size: drawn.length, overlap, seed };
      await tx.tournament.update({ where, data: { sample } });
      await audit(tx, {
        action: "comparisons.drawn",
        actorId: user.id,
        projectId,
        details: { tournamentId, ...sample },
      });
      return sample;
    }),
});
