import { z } from "zod";
import { linkToken } from "@/lib/domain/account";
import { identityClaims } from "@/lib/domain/identity";
import { transaction } from "@/lib/server/runtime";
import { defineUseCase } from "@/lib/server/use-case";
import { grantInvitedRole } from "../members/grant-invited-role";
import { requireLiveLink, spendLink } from "./access-links";
import { type Holder, holderOrNewAccount } from "./identities";

/** With the identity's account, or a new one. The server has checked the provider's token. */
export const acceptInviteByIdentity = defineUseCase({
  permission: "system",
  input: z.object({ claims: identityClaims, token: linkToken }),
  run: (_, { claims, token }): Promise<Holder & { projectId: string | null }> =>
    transaction(async (tx) => {
      const link = await requireLiveLink(tx, token, ["invite"]);
      const holder = await holderOrNewAccount(tx, claims);
      if (await grantInvitedRole(tx, link, holder.userId)) await spendLink(tx, link);
      return { ...holder, projectId: link.projectId };
    }),
});
