import { z } from "zod";
import { emailAddress } from "@/lib/domain/account";
import { message } from "@/lib/messages/message";
import { AppError } from "@/lib/server/errors";
import { passwordMatches } from "@/lib/server/passwords";
import { forgetTries, spendTry } from "@/lib/server/rate-limit";
import { db } from "@/lib/server/runtime";
import { defineUseCase } from "@/lib/server/use-case";

export const signInLimit = { tries: 10, seconds: 600 };
export const signInKey = (email: string): string => `sign-in:${email}`;

export const signIn = defineUseCase({
  permission: "public",
  input: z.object({ email: emailAddress, password: z.string().min(1).max(1024) }),
  async run(_, { email, password }): Promise<{ userId: string; sessionVersion: number }> {
    await spendTry(signInKey(email), signInLimit);
    const user = await db().user.findUnique({ where: { email } });
    const matches = await passwordMatches(user?.passwordHash ?? null, password);
    if (!user || !matches) throw new AppError("signedOut", message("errors.wrongPassword"));
    if (user.disabledAt) throw new AppError("forbidden", message("errors.accountDisabled"));
    await forgetTries(signInKey(email));
    return { userId: user.id, sessionVersion: user.sessionVersion };
  },
});
