import { randomBytes } from "node:crypto";
import { message } from "@/lib/messages/message";
import { AppError } from "@/lib/server/errors";
import type { AccessLink, LinkKind, Prisma } from "@/lib/server/generated/client";
import { type Db, runtime } from "@/lib/server/runtime";
import { sha256 } from "@/lib/server/sha256";

/** `url` is whole where the public address is set, and otherwise a path from the site's root. */
export type IssuedLink = { token: string; url: string };

type NewLink = Omit<Prisma.AccessLinkUncheckedCreateInput, "tokenHash" | "expiresAt"> & { days: number };

/** Only the token's hash is stored, so a link can be shown just once. */
export async function issueLink(tx: Db, { days, ...data }: NewLink): Promise<IssuedLink> {
  const token = randomBytes(24).toString("base64url");
  const expiresAt = new Date(Date.now() + days * 86_400_000);
  await tx.accessLink.create({ data: { ...data, tokenHash: sha256(token), expiresAt } });
  return { token, url: `${runtime().config.publicUrl ?? ""}/link/${token}` };
}

export function deadLink(): AppError {
  return new AppError("conflict", message("errors.linkDead"));
}

export async function findLiveLink(tx: Db, token: string): Promise<AccessLink | null> {
  const link = await tx.accessLink.findUnique({
    where: { tokenHash: sha256(token), revokedAt: null, expiresAt: { gt: new Date() } },
  });
  return link && link.uses < link.maxUses ? link : null;
}

export async function requireLiveLink(tx: Db, token: string, kinds: LinkKind[]): Promise<AccessLink> {
  const link = await findLiveLink(tx, token);
  if (!link || !kinds.includes(link.kind)) throw deadLink();
  return link;
}

/** The condition is part of the update, so two people cannot both take the last use. */
export async function spendLink(tx: Db, link: AccessLink): Promise<void> {
  const { count } = await tx.accessLink.updateMany({
    where: { id: link.id, revokedAt: null, uses: { lt: link.maxUses } },
    data: { uses: { increment: 1 } },
  });
  if (count === 0) throw deadLink();
}
