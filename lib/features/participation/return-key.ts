import { createHmac, timingSafeEqual } from "node:crypto";
import { z } from "zod";
import { linkToken } from "@/lib/domain/account";
import { message } from "@/lib/messages/message";
import { derivedKey } from "@/lib/server/encryption";
import { AppError } from "@/lib/server/errors";
import type { User } from "@/lib/server/generated/client";
import { db, runtime } from "@/lib/server/runtime";
import { defineUseCase } from "@/lib/server/use-case";

type Holder = Pick<User, "id" | "sessionVersion">;

/** Stands in for the password that someone from Prolific lacks. It ends with the account's sessions. */
export function returnKeyOf({ id, sessionVersion }: Holder): string {
  const proof = createHmac("sha256", derivedKey("return links"))
    .update(`${id} ${sessionVersion}`)
    .digest("base64url");
  return `${id}.${proof}`;
}

/** The key is in the fragment, which no server or proxy is sent. */
export const returnUrlOf = (user: Holder): string =>
  `${runtime().config.publicUrl ?? ""}/return#${returnKeyOf(user)}`;

/** Accounts that were made by arriving from Prolific, and have no other way in. */
export const fromProlific = {
  passwordHash: null,
  disabledAt: null,
  participations: { some: { prolificPid: { not: null } } },
};

export const signInByReturnKey = defineUseCase({
  permission: "public",
  input: z.object({ key: linkToken }),
  async run(_, { key }): Promise<{ userId: string; sessionVersion: number }> {
    const id = z.uuid().safeParse(key.split(".")[0]).data;
    const user = id ? await db().user.findFirst({ where: { id, ...fromProlific } }) : null;
    const [given, right] = [Buffer.from(key), Buffer.from(user ? returnKeyOf(user) : "")];
    if (!user || given.length !== right.length || !timingSafeEqual(given, right)) {
      throw new AppError("signedOut", message("participation.badReturnLink"));
    }
    return { userId: user.id, sessionVersion: user.sessionVersion };
  },
});
