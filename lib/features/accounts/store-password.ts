import { audit } from "@/lib/server/audit";
import type { Db } from "@/lib/server/runtime";

/** A new password ends the account's sessions and its other reset links. Returns its address. */
export async function storePassword(tx: Db, userId: string, passwordHash: string): Promise<string> {
  const { email } = await tx.user.update({
    where: { id: userId },
    data: { passwordHash, sessionVersion: { increment: 1 } },
  });
  await tx.accessLink.updateMany({ where: { userId, revokedAt: null }, data: { revokedAt: new Date() } });
  await audit(tx, { action: "password.changed", actorId: userId, details: {} });
  return email;
}
