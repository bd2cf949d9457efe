import { z } from "zod";
import { linkToken, newPassword } from "@/lib/domain/account";
import { hashPassword } from "@/lib/server/passwords";
import { forgetTries } from "@/lib/server/rate-limit";
import { db, transaction } from "@/lib/server/runtime";
import { defineUseCase } from "@/lib/server/use-case";
import { deadLink, requireLiveLink, spendLink } from "./access-links";
import { mayReset } from "./may-reset";
import { signInKey } from "./sign-in";
import { storePassword } from "./store-password";

export const resetPassword = defineUseCase({
  permission: "public",
  input: z.object({ token: linkToken, password: newPassword }),
  async run(_, { token, password }): Promise<{ email: string }> {
    const link = await requireLiveLink(db(), token, ["reset"]);
    const { userId, createdById } = link;
    // Either person's roles may have changed since the link was made.
    if (!userId || (createdById && !(await mayReset(db(), createdById, userId)))) throw deadLink();
    const passwordHash = await hashPassword(password);
    const email = await transaction(async (tx) => {
      await spendLink(tx, link);
      // A reset takes the account back, also from someone who had linked an identity of their own to it.
      await tx.identity.deleteMany({ where: { userId } });
      return storePassword(tx, userId, passwordHash);
    });
    await forgetTries(signInKey(email));
    return { email };
  },
});
