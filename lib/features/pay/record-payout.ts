import { z } from "zod";
import { message } from "@/lib/messages/message";
import { audit } from "@/lib/server/audit";
import { AppError, found } from "@/lib/server/errors";
import { transaction } from "@/lib/server/runtime";
import { defineUseCase } from "@/lib/server/use-case";
import { inCampaign } from "../campaigns/in-campaign";
import { takeBudgetTurn } from "./budget";
import { payRows } from "./pay-rows";

/** Marks all that is owed as paid. Only a recorded payout can be exported, so no list holds a cent twice. */
export const recordPayout = defineUseCase({
  permission: "project:manage",
  input: inCampaign.extend({
    /** Otherwise what paused and rejected people have earned stays owed. */
    includeStopped: z.boolean().default(false),
  }),
  run: ({ user }, { projectId, campaignId, includeStopped }): Promise<{ payoutId: string; cents: number }> =>
    transaction(async (tx) => {
      await takeBudgetTurn(tx, campaignId);
      const campaign = found(await tx.campaign.findUnique({ where: { id: campaignId, projectId } }));
      const lines = (await payRows(tx, campaign))
        .filter(({ owedCents, standing }) => owedCents > 0 && (includeStopped || standing === "active"))
        .map(({ participantId, owedCents }) => ({ participantId, cents: owedCents }));
      if (lines.length === 0) throw new AppError("conflict", message("campaigns.errors.nothingOwed"));
      const number = (await tx.payout.count({ where: { campaignId } })) + 1;
      const { id: payoutId } = await tx.payout.create({
        data: { campaignId, number, lines: { createMany: { data: lines } } },
      });
      const details = { payoutId, cents: lines.reduce((sum, { cents }) => sum + cents, 0) };
      await audit(tx, { action: "payout.recorded", actorId: user.id, projectId, details });
      return details;
    }),
});
