import { z } from "zod";
import { type CampaignTerms, campaignTerms, rateNames } from "@/lib/domain/campaign";
import { decimalOf } from "@/lib/domain/money";
import { message } from "@/lib/messages/message";
import { audit } from "@/lib/server/audit";
import { AppError, found, invalidField } from "@/lib/server/errors";
import { type Campaign, CampaignState } from "@/lib/server/generated/client";
import { type Db, transaction } from "@/lib/server/runtime";
import { onNameTaken } from "@/lib/server/unique";
import { defineUseCase } from "@/lib/server/use-case";
import { promisedCents, takeBudgetTurn } from "../pay/budget";
import { withdrawTickets } from "../pay/budget-room";
import { checkTerms } from "./check-terms";
import { inCampaign } from "./in-campaign";
import { termsOf } from "./terms-of";

/** People joined on the old terms, so those can only get better for them. */
async function requireFair(tx: Db, before: Campaign, after: CampaignTerms): Promise<void> {
  if ((await tx.participant.count({ where: { campaignId: before.id } })) === 0) return;
  const fixed = (["entry", "currency", "consent"] as const).find((name) => after[name] !== before[name]);
  if (fixed) throw invalidField(fixed, message("campaigns.errors.fixed"));
  const lowered = rateNames.find((name) => after[name] < before[name]);
  if (lowered) throw invalidField(lowered, message("campaigns.errors.rateLowered"));
  if (after.budgetCents === null) return;
  if (after.budgetCents === before.budgetCents && rateNames.every((name) => after[name] === before[name]))
    return;
  const promised = await promisedCents(tx, { ...after, id: before.id });
  if (promised > after.budgetCents) {
    throw invalidField(
      "budgetCents",
      message("campaigns.errors.budgetTooSmall", { amount: decimalOf(promised) }),
    );
  }
}

/** Changes its terms, or pauses, resumes or closes it. Closing is for good. */
export const updateCampaign = defineUseCase({
  permission: "project:manage",
  input: inCampaign.extend({ ...campaignTerms.partial().shape, state: z.enum(CampaignState).optional() }),
  run: ({ user }, { projectId, campaignId, state, ...changes }): Promise<void> =>
    transaction(async (tx) => {
      await takeBudgetTurn(tx, campaignId);
      const campaign = found(await tx.campaign.findUnique({ where: { id: campaignId, projectId } }));
      // They were counted on the old terms.
      await withdrawTickets(tx, campaignId);
      if (campaign.state === "closed" && state && state !== "closed") {
        throw new AppError("conflict", message("campaigns.errors.closed"));
      }
      const terms = { ...(await termsOf(tx, campaign)), ...changes };
      await checkTerms(tx, projectId, terms);
      await requireFair(tx, campaign, terms);
      const targets = { deleteMany: {}, createMany: { data: terms.targets } };
      await tx.campaign
        .update({ where: { id: campaignId }, data: { ...terms, state, targets } })
        .catch(onNameTaken(terms.name));
      const details = { campaignId, state, ...changes };
      await audit(tx, { action: "campaign.updated", actorId: user.id, projectId, details });
    }),
});
