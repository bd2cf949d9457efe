import { z } from "zod";
import { audit } from "@/lib/server/audit";
import { found } from "@/lib/server/errors";
import { transaction } from "@/lib/server/runtime";
import { defineUseCase, inProject } from "@/lib/server/use-case";

/** For a payout that was recorded and never paid. */
export const cancelPayout = defineUseCase({
  permission: "project:manage",
  input: inProject.extend({ payoutId: z.uuid() }),
  run: ({ user }, { projectId, payoutId }): Promise<void> =>
    transaction(async (tx) => {
      found(await tx.payout.findUnique({ where: { id: payoutId, campaign: { projectId } } }));
      await tx.payout.updateMany({
        where: { id: payoutId, cancelledAt: null },
        data: { cancelledAt: new Date() },
      });
      await audit(tx, { action: "payout.cancelled", actorId: user.id, projectId, details: { payoutId } });
    }),
});
