import { randomUUID } from "node:crypto";
import { emailAddress } from "@/lib/domain/account";
import type { IdentityClaims } from "@/lib/domain/identity";
import { nameText } from "@/lib/domain/text";
import { message } from "@/lib/messages/message";
import { AppError } from "@/lib/server/errors";
import { type Db, takeTurn } from "@/lib/server/runtime";
import { onDuplicate } from "@/lib/server/unique";

export type Holder = { userId: string; sessionVersion: number };

/** Null for an unknown identity. A disabled account is refused. */
export async function holderOf(tx: Db, { issuer, subject }: IdentityClaims): Promise<Holder | null> {
  const user = await tx.user.findFirst({ where: { identities: { some: { issuer, subject } } } });
  if (user?.disabledAt) throw new AppError("forbidden", message("errors.accountDisabled"));
  return user && { userId: user.id, sessionVersion: user.sessionVersion };
}

/** Call it only in the transaction that lets the person in, so that a refusal leaves no account behind. */
export async function holderOrNewAccount(tx: Db, claims: IdentityClaims): Promise<Holder> {
  const { issuer, subject } = claims;
  await takeTurn(tx, `identity:${issuer} ${subject}`);
  const known = await holderOf(tx, claims);
  if (known) return known;

  const id = randomUUID();
  const given = emailAddress.safeParse(claims.email).data;
  const name =
    nameText.safeParse(claims.name).data ?? nameText.safeParse(given?.split("@")[0]).data ?? id.slice(0, 8);
  const email = given ?? `${id}@oidc.invalid`;
  const { sessionVersion } = await tx.user
    .create({ data: { id, name, email, identities: { create: { issuer, subject } } } })
    .catch(onDuplicate(new AppError("conflict", message("accounts.oidc.emailTaken"))));
  return { userId: id, sessionVersion };
}

/** Without a password, unlinking would lock someone out, and linking would give a Prolific account a second holder. */
export async function requirePassword(tx: Db, userId: string): Promise<void> {
  const where = { id: userId, passwordHash: { not: null } };
  if ((await tx.user.count({ where })) === 0)
    throw new AppError("conflict", message("accounts.oidc.needsPassword"));
}
