import { z } from "zod";
import { emailAddress, linkToken, newPassword } from "@/lib/domain/account";
import { nameText } from "@/lib/domain/text";
import { message } from "@/lib/messages/message";
import { audit } from "@/lib/server/audit";
import { invalidField } from "@/lib/server/errors";
import { hashPassword } from "@/lib/server/passwords";
import { db, takeTurn, transaction } from "@/lib/server/runtime";
import { onDuplicate } from "@/lib/server/unique";
import { defineUseCase } from "@/lib/server/use-case";
import { grantInvitedRole } from "../members/grant-invited-role";
import { requireLiveLink, spendLink } from "./access-links";

/** Every account begins with a link: the owner's, or an invitation. */
export const createAccount = defineUseCase({
  permission: "public",
  input: z.object({ token: linkToken, name: nameText, email: emailAddress, password: newPassword }),
  async run(_, { token, name, email, password }): Promise<{ userId: string; projectId: string | null }> {
    const link = await requireLiveLink(db(), token, ["owner", "invite"]);
    const isOwner = link.kind === "owner";
    const passwordHash = await hashPassword(password);
    return transaction(async (tx) => {
      if (isOwner) await takeTurn(tx, "owner");
      await spendLink(tx, link);
      const { id: userId } = await tx.user
        .create({ data: { name, email, passwordHash, isOwner } })
        .catch(onDuplicate(invalidField("email", message("errors.emailTaken"))));
      if (isOwner) {
        await tx.accessLink.updateMany({ where: { kind: "owner" }, data: { revokedAt: new Date() } });
        await audit(tx, { action: "owner.created", actorId: userId, details: {} });
      } else {
        await grantInvitedRole(tx, link, userId);
      }
      return { userId, projectId: link.projectId };
    });
  },
});
