import { z } from "zod";
import { message } from "@/lib/messages/message";
import { audit } from "@/lib/server/audit";
import { AppError, found } from "@/lib/server/errors";
import { transaction } from "@/lib/server/runtime";
import { defineUseCase } from "@/lib/server/use-case";
import { endLeases } from "../tasks/end-leases";

export const setAccountDisabled = defineUseCase({
  permission: "owner",
  input: z.object({ userId: z.uuid(), disabled: z.boolean() }),
  run: ({ user }, { userId, disabled }): Promise<void> =>
    transaction(async (tx) => {
      const { isOwner } = found(
        await tx.user.findUnique({ where: { id: userId, simulated: false, anonymisedAt: null } }),
      );
      if (isOwner) throw new AppError("conflict", message("errors.ownerStaysEnabled"));
      await tx.user.update({
        where: { id: userId },
        data: disabled ? { disabledAt: new Date(), sessionVersion: { increment: 1 } } : { disabledAt: null },
      });
      if (disabled) {
        await endLeases(tx, userId);
        // An invitation that they made would let them back in under a new account.
        const where = { createdById: userId, revokedAt: null };
        await tx.accessLink.updateMany({ where, data: { revokedAt: new Date() } });
      }
      await audit(tx, { action: "account.disabled", actorId: user.id, details: { userId, disabled } });
    }),
});
