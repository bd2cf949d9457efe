import { randomBytes } from "node:crypto";
import { z } from "zod";
import { nameText } from "@/lib/domain/text";
import { message } from "@/lib/messages/message";
import { audit } from "@/lib/server/audit";
import { isManager } from "@/lib/server/authorize";
import { AppError, found } from "@/lib/server/errors";
import { takeTurn, transaction } from "@/lib/server/runtime";
import { sha256 } from "@/lib/server/sha256";
import { defineUseCase } from "@/lib/server/use-case";
import { standing } from "./actor-of-token";

const mostTokens = 50;

/** The token is returned once, and cannot be read again. */
export const createToken = defineUseCase({
  permission: "signedIn",
  input: z.object({
    name: nameText,
    projectId: z.uuid().nullable().default(null),
    writes: z.boolean().default(false),
    days: z.int().min(1).max(730).default(90),
  }),
  async run({ user }, { days, ...scope }): Promise<{ tokenId: string; token: string }> {
    const { id: userId } = user;
    // Annotators and linguists are paid for work of their own, and have nothing to script.
    if (!(await isManager(user))) throw new AppError("forbidden", message("errors.managerOnly"));
    const token = `implicata_${randomBytes(32).toString("base64url")}`;
    return transaction(async (tx) => {
      await takeTurn(tx, `tokens:${userId}`);
      const { projectId } = scope;
      if (projectId)
        found(
          await tx.membership.findFirst({ where: { projectId, userId, role: "admin", removedAt: null } }),
        );
      const { sessionVersion } = await tx.user.findUniqueOrThrow({ where: { id: userId } });
      if ((await tx.apiToken.count({ where: { userId, sessionVersion, ...standing() } })) >= mostTokens)
        throw new AppError("conflict", message("tokens.errors.tooMany", { limit: mostTokens }));
      const expiresAt = new Date(Date.now() + days * 86_400_000);
      const { id: tokenId } = await tx.apiToken.create({
        data: { ...scope, userId, sessionVersion, expiresAt, hash: sha256(token) },
      });
      await audit(tx, { action: "token.made", actorId: userId, details: { tokenId, ...scope, days } });
      return { tokenId, token };
    });
  },
});
