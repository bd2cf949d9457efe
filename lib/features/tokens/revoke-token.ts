import { z } from "zod";
import { audit } from "@/lib/server/audit";
import { found } from "@/lib/server/errors";
import { transaction } from "@/lib/server/runtime";
import { defineUseCase } from "@/lib/server/use-case";

export const revokeToken = defineUseCase({
  permission: "signedIn",
  input: z.object({ tokenId: z.uuid() }),
  run: ({ user }, { tokenId }): Promise<void> =>
    transaction(async (tx) => {
      const where = { id: tokenId, userId: user.id };
      if (found(await tx.apiToken.findUnique({ where })).revokedAt) return;
      await tx.apiToken.update({ where, data: { revokedAt: new Date() } });
      await audit(tx, { action: "token.revoked", actorId: user.id, details: { tokenId } });
    }),
});
