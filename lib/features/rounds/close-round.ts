import { z } from "zod";
import { audit } from "@/lib/server/audit";
import { found } from "@/lib/server/errors";
import { transaction } from "@/lib/server/runtime";
import { defineUseCase, inProject } from "@/lib/server/use-case";
import { takeRoundTurn } from "./begin-attempt";

/** Takes no more attempts. Those already made are still verified. */
export const closeRound = defineUseCase({
  permission: "project:manage",
  input: inProject.extend({ roundId: z.uuid() }),
  run: ({ user }, { projectId, roundId }): Promise<void> =>
    transaction(async (tx) => {
      await takeRoundTurn(tx, roundId);
      const where = { id: roundId, projectId };
      if (found(await tx.round.findUnique({ where })).closedAt) return;
      await tx.round.update({ where, data: { closedAt: new Date() } });
      await audit(tx, { action: "round.closed", actorId: user.id, projectId, details: { roundId } });
    }),
});
