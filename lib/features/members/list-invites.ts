import type { Role } from "@/lib/domain/permissions";
import { db } from "@/lib/server/runtime";
import { defineUseCase, inProject } from "@/lib/server/use-case";

export type InviteRow = { id: string; role: Role | null; uses: number; maxUses: number; expiresAt: Date };

/** The invitations that can still be used. */
export const listInvites = defineUseCase({
  permission: "project:manage",
  input: inProject,
  run: (_, { projectId }): Promise<InviteRow[]> =>
    db().accessLink.findMany({
      where: {
        projectId,
        revokedAt: null,
        expiresAt: { gt: new Date() },
        uses: { lt: db().accessLink.fields.maxUses },
      },
      select: { id: true, role: true, uses: true, maxUses: true, expiresAt: true },
      orderBy: { createdAt: "desc" },
    }),
});
