import { z } from "zod";
import { message } from "@/lib/messages/message";
import type { Actor } from "@/lib/server/authorize";
import { AppError } from "@/lib/server/errors";
import type { Prisma } from "@/lib/server/generated/client";
import { db } from "@/lib/server/runtime";
import { sha256 } from "@/lib/server/sha256";
import { defineUseCase } from "@/lib/server/use-case";

export const standing = (): Prisma.ApiTokenWhereInput => ({ revokedAt: null, expiresAt: { gt: new Date() } });

const noteUseEveryMs = 60_000;

/** Whom a request's token speaks for. The use case that follows checks their account, and the token's project. */
export const actorOfToken = defineUseCase({
  permission: "public",
  input: z.object({ token: z.string(), writing: z.boolean() }),
  async run(_, { token, writing }): Promise<Actor> {
    const stored = await db().apiToken.findFirst({ where: { hash: sha256(token), ...standing() } });
    if (!stored) throw new AppError("signedOut", message("tokens.errors.unknown"));
    const { id, userId, sessionVersion, projectId, writes, lastUsedAt } = stored;
    if (writing && !writes) throw new AppError("forbidden", message("tokens.errors.readOnly"));
    if (Date.now() - (lastUsedAt?.getTime() ?? 0) > noteUseEveryMs)
      await db().apiToken.update({ where: { id }, data: { lastUsedAt: new Date() } });
    return { userId, sessionVersion, token: { projectId, writes } };
  },
});
