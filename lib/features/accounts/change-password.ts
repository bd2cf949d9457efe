import { z } from "zod";
import { newPassword } from "@/lib/domain/account";
import { message } from "@/lib/messages/message";
import { invalidField } from "@/lib/server/errors";
import { hashPassword, passwordMatches } from "@/lib/server/passwords";
import { forgetTries, spendTry } from "@/lib/server/rate-limit";
import { db, transaction } from "@/lib/server/runtime";
import { defineUseCase } from "@/lib/server/use-case";
import { signInKey, signInLimit } from "./sign-in";
import { storePassword } from "./store-password";

export const changePassword = defineUseCase({
  permission: "signedIn",
  input: z.object({ currentPassword: z.string().min(1).max(1024), password: newPassword }),
  async run({ user }, { currentPassword, password }): Promise<{ email: string }> {
    await spendTry(signInKey(user.email), signInLimit);
    const stored = await db().user.findUniqueOrThrow({ where: { id: user.id } });
    if (!(await passwordMatches(stored.passwordHash, currentPassword))) {
      throw invalidField("currentPassword", message("errors.wrongCurrentPassword"));
    }
    await forgetTries(signInKey(user.email));
    const passwordHash = await hashPassword(password);
    return { email: await transaction((tx) => storePassword(tx, user.id, passwordHash)) };
  },
});
