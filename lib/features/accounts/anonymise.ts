import { z } from "zod";
import { message } from "@/lib/messages/message";
import { audit } from "@/lib/server/audit";
import { AppError, found, invalidField } from "@/lib/server/errors";
import { type Db, takeTurn, transaction } from "@/lib/server/runtime";
import { defineUseCase } from "@/lib/server/use-case";
import { forfeitUnlistedPay, isOwedPay } from "../pay/forfeit-pay";
import { endLeases } from "../tasks/end-leases";
import { takePersonsTurn } from "../tasks/persons-turn";
import { mayReset } from "./may-reset";
import { signInKey } from "./sign-in";

const choice = z.object({
  /** Nobody can be paid once their name and Prolific id are gone. */
  forfeitPay: z.boolean().default(false),
});

async function requireOtherAdmins(tx: Db, userId: string): Promise<void> {
  const admin = { role: "admin", removedAt: null } as const;
  const run = await tx.membership.findMany({
    where: { ...admin, userId, project: { simulated: false } },
    orderBy: { projectId: "asc" },
  });
  for (const { projectId } of run) {
    await takeTurn(tx, `members:${projectId}`);
    const others = await tx.membership.count({
      where: { ...admin, projectId, user: { id: { not: userId }, disabledAt: null } },
    });
    if (others === 0) throw new AppError("conflict", message("errors.lastAdmin"));
  }
}

/** Removes all that names the person and ends their account. Their work stays, and counts, under an id that means nothing. */
async function anonymise(tx: Db, actorId: string, userId: string, forfeitPay: boolean): Promise<void> {
  await takePersonsTurn(tx, userId);
  const { isOwner, email } = found(await tx.user.findUnique({ where: { id: userId, simulated: false } }));
  if (isOwner) throw new AppError("conflict", message("errors.ownerStaysEnabled"));
  await requireOtherAdmins(tx, userId);
  if (await isOwedPay(tx, userId)) {
    if (!forfeitPay) throw invalidField("forfeitPay", message("accounts.data.stillOwed"));
    await forfeitUnlistedPay(tx, userId);
  }

  const now = new Date();
  await tx.user.update({
    where: { id: userId },
    data: {
      name: `Anonymised ${userId.slice(0, 8)}`,
      email: `${userId}@anonymised.invalid`,
      passwordHash: null,
      disabledAt: now,
      anonymisedAt: now,
      sessionVersion: { increment: 1 },
    },
  });
  await tx.identity.deleteMany({ where: { userId } });
  await tx.participant.updateMany({
    where: { userId },
    data: { prolificPid: null, sessionId: null, browserHash: null },
  });
  await tx.standing.updateMany({ where: { userId }, data: { note: "" } });
  await tx.membership.updateMany({ where: { userId, removedAt: null }, data: { removedAt: now } });
  await tx.accessLink.updateMany({
    where: { OR: [{ userId }, { createdById: userId }], revokedAt: null },
    data: { revokedAt: now },
  });
  await tx.rateLimit.deleteMany({ where: { key: signInKey(email) } });
  await endLeases(tx, userId);
  await audit(tx, { action: "account.anonymised", actorId, details: { userId, forfeitPay } });
}

export const anonymiseMe = defineUseCase({
  permission: "signedIn",
  input: choice,
  run: ({ user }, { forfeitPay }): Promise<void> =>
    transaction((tx) => anonymise(tx, user.id, user.id, forfeitPay)),
});

/** For someone who asks and can no longer sign in. */
export const anonymiseAccount = defineUseCase({
  permission: "manager",
  input: choice.extend({ userId: z.uuid() }),
  allowsToken: () => false,
  run: ({ user }, { userId, forfeitPay }): Promise<void> =>
    transaction(async (tx) => {
      if (!(await mayReset(tx, user.id, userId)))
        throw new AppError("forbidden", message("accounts.data.needsOwner"));
      await anonymise(tx, user.id, userId, forfeitPay);
    }),
});
