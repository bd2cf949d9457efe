import { identityClaims } from "@/lib/domain/identity";
import { transaction } from "@/lib/server/runtime";
import { defineUseCase } from "@/lib/server/use-case";
import { type Holder, holderOrNewAccount } from "../accounts/identities";
import { campaignAt } from "./describe-campaign";
import { enrolWithConsent, joining, spendArrival } from "./join-campaign";

/** By an open link, with the identity's account or a new one. The server has checked the provider's token. */
export const joinCampaignByIdentity = defineUseCase({
  permission: "system",
  input: joining.extend({ claims: identityClaims }),
  async run(_, { claims, code, languages }): Promise<Holder & { projectId: string }> {
    const campaign = await campaignAt(code, "link");
    await spendArrival(campaign);
    return transaction(async (tx) => {
      const holder = await holderOrNewAccount(tx, claims);
      return { ...holder, ...(await enrolWithConsent(tx, campaign, holder.userId, languages)) };
    });
  },
});
