import type { ApiToken } from "@/lib/server/generated/client";
import { db } from "@/lib/server/runtime";
import { defineUseCase, noInput } from "@/lib/server/use-case";
import { standing } from "./actor-of-token";

export type TokenRow = Pick<ApiToken, "id" | "name" | "writes" | "expiresAt" | "lastUsedAt"> & {
  project: string | null;
};

/** The person's own that still work. */
export const listTokens = defineUseCase({
  permission: "signedIn",
  input: noInput,
  async run({ user }): Promise<TokenRow[]> {
    const { id: userId, sessionVersion } = await db().user.findUniqueOrThrow({ where: { id: user.id } });
    const tokens = await db().apiToken.findMany({
      where: { userId, sessionVersion, ...standing() },
      select: {
        id: true,
        name: true,
        writes: true,
        expiresAt: true,
        lastUsedAt: true,
        project: { select: { name: true } },
      },
      orderBy: { createdAt: "desc" },
    });
    return tokens.map(({ project, ...token }) => ({ ...token, project: project?.name ?? null }));
  },
});
