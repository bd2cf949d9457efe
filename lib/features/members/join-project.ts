import { z } from "zod";
import { linkToken } from "@/lib/domain/account";
import { takeTurn, transaction } from "@/lib/server/runtime";
import { defineUseCase } from "@/lib/server/use-case";
import { requireLiveLink, spendLink } from "../accounts/access-links";
import { grantInvitedRole } from "./grant-invited-role";

export const joinProject = defineUseCase({
  permission: "signedIn",
  input: z.object({ token: linkToken }),
  run: ({ user }, { token }): Promise<{ projectId: string | null }> =>
    transaction(async (tx) => {
      // A repeated click must see the role that the first one granted, or it would spend a use too.
      await takeTurn(tx, `joins:${user.id}`);
      const link = await requireLiveLink(tx, token, ["invite"]);
      if (await grantInvitedRole(tx, link, user.id)) await spendLink(tx, link);
      return { projectId: link.projectId };
    }),
});
