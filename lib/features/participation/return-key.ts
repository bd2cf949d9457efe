import { createHmac, timingSafeEqual } from "node:crypto";
import { z } from "zod";
import { linkToken } from "@/lib/domain/account";
import { message } from "@/lib/messages/message";
import { derivedKey } from "@/lib/server/encryption";
import { AppError } from "@/lib/server/errors";
import type { User } from "@/lib/server/generated/client";
import { db, runtime } from "@/lib/server/runtime";
import { defineUseCase } from "@/lib/server/use-case";
import { findLiveLink, spendLink } from "../accounts/access-links";
import { mayReset } from "../accounts/may-reset";

type Holder = Pick<User, "id" | "sessionVersion">;

/** Stands in for the password that someone from Prolific lacks. It ends with the account's sessions. */
export function returnKeyOf({ id, sessionVersion }: Holder): string {
  const proof = createHmac("sha256", derivedKey("return links"))
    .update(`${id} ${sessionVersion}`)
    .digest("base64url");
  return `${id}.${proof}`;
}

/** The key is in the fragment, which no server or proxy is sent. */
export const returnUrlOf = (key: string): string => `${runtime().config.publicUrl ?? ""}/return#${key}`;

/** Accounts that were made by arriving from Prolific, and have no other way in. */
export const fromProlific = {
  passwordHash: null,
  disabledAt: null,
  participations: { some: { prolificPid: { not: null } } },
};

async function byOwnKey(key: string): Promise<Holder | null> {
  const id = z.uuid().safeParse(key.split(".")[0]).data;
  const user = id ? await db().user.findFirst({ where: { id, ...fromProlific } }) : null;
  const [given, right] = [Buffer.from(key), Buffer.from(user ? returnKeyOf(user) : "")];
  return given.length === right.length && timingSafeEqual(given, right) ? user : null;
}

/** One that an admin made works once, and only while they could still make it. */
async function byAdminsLink(key: string): Promise<Holder | null> {
  const link = await findLiveLink(db(), key);
  if (!link?.userId || !link.createdById || !(await mayReset(db(), link.createdById, link.userId)))
    return null;
  const user = await db().user.findFirst({ where: { id: link.userId, ...fromProlific } });
  if (user) await spendLink(db(), link);
  return user;
}

export const signInByReturnKey = defineUseCase({
  permission: "public",
  input: z.object({ key: linkToken }),
  async run(_, { key }): Promise<{ userId: string; sessionVersion: number }> {
    const user = (await byOwnKey(key)) ?? (await byAdminsLink(key));
    if (!user) throw new AppError("signedOut", message("participation.badReturnLink"));
    return { userId: user.id, sessionVersion: user.sessionVersion };
  },
});
