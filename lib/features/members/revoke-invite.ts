import { z } from "zod";
import { audit } from "@/lib/server/audit";
import { notFound } from "@/lib/server/errors";
import { transaction } from "@/lib/server/runtime";
import { defineUseCase, inProject } from "@/lib/server/use-case";

export const revokeInvite = defineUseCase({
  permission: "project:manage",
  input: inProject.extend({ inviteId: z.uuid() }),
  run: ({ user }, { projectId, inviteId }): Promise<void> =>
    transaction(async (tx) => {
      const where = { id: inviteId, projectId };
      const { count } = await tx.accessLink.updateMany({ where, data: { revokedAt: new Date() } });
      if (count === 0) throw notFound();
      await audit(tx, { action: "invite.revoked", actorId: user.id, projectId, details: { inviteId } });
    }),
});
