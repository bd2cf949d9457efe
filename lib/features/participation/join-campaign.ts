import { emailAddress, newPassword } from "@/lib/domain/account";
import { nameText } from "@/lib/domain/text";
import { message } from "@/lib/messages/message";
import { invalidField } from "@/lib/server/errors";
import type { Campaign } from "@/lib/server/generated/client";
import { hashPassword } from "@/lib/server/passwords";
import { spendTry } from "@/lib/server/rate-limit";
import { type Db, transaction } from "@/lib/server/runtime";
import { onDuplicate } from "@/lib/server/unique";
import { defineUseCase } from "@/lib/server/use-case";
import { atCampaignLink, campaignAt } from "./describe-campaign";
import { enrol } from "./enrol";
import { consenting, recordConsent } from "./give-consent";

export const joining = atCampaignLink.extend(consenting.shape);

/** Anyone may make an account at a campaign's link, so there is a limit on how fast. */
export const spendArrival = ({ id }: Campaign): Promise<void> =>
  spendTry(`arrivals:${id}`, { tries: 300, seconds: 60 });

export async function enrolWithConsent(
  tx: Db,
  { id, projectId }: Campaign,
  userId: string,
  languages: string[],
): Promise<{ projectId: string }> {
  if (await enrol(tx, id, userId)) await recordConsent(tx, projectId, userId, languages);
  return { projectId };
}

/** By an open link, with the account that is signed in. */
export const joinCampaign = defineUseCase({
  permission: "signedIn",
  input: joining,
  async run({ user }, { code, languages }): Promise<{ projectId: string }> {
    const campaign = await campaignAt(code, "link");
    return transaction((tx) => enrolWithConsent(tx, campaign, user.id, languages));
  },
});

/** By an open link, with a new account. */
export const signUpForCampaign = defineUseCase({
  permission: "public",
  input: joining.extend({ name: nameText, email: emailAddress, password: newPassword }),
  async run(_, { code, languages, name, email, password }): Promise<{ projectId: string }> {
    const campaign = await campaignAt(code, "link");
    await spendArrival(campaign);
    const passwordHash = await hashPassword(password);
    return transaction(async (tx) => {
      const { id } = await tx.user
        .create({ data: { name, email, passwordHash } })
        .catch(onDuplicate(invalidField("email", message("errors.emailTaken"))));
      return enrolWithConsent(tx, campaign, id, languages);
    });
  },
});
