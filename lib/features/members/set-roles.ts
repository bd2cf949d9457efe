import { z } from "zod";
import { roles as allRoles, can } from "@/lib/domain/permissions";
import { taskKinds } from "@/lib/domain/task";
import { message } from "@/lib/messages/message";
import { audit } from "@/lib/server/audit";
import { AppError, found } from "@/lib/server/errors";
import { takeTurn, transaction } from "@/lib/server/runtime";
import { defineUseCase, inProject } from "@/lib/server/use-case";
import { endLeases } from "../tasks/end-leases";

/** No roles removes the person from the project. Their work stays. */
export const setRoles = defineUseCase({
  permission: "project:manage",
  input: inProject.extend({ userId: z.uuid(), roles: z.array(z.enum(allRoles)).max(allRoles.length) }),
  allowsToken: (_, { roles }) => !roles.includes("admin"),
  run: ({ user }, { projectId, userId, roles }): Promise<void> =>
    transaction(async (tx) => {
      await takeTurn(tx, `members:${projectId}`);
      const held = { projectId, removedAt: null };
      const member = found(await tx.user.findFirst({ where: { id: userId, memberships: { some: held } } }));
      if (member.simulated) throw new AppError("conflict", message("errors.simulatedPerson"));

      const now = new Date();
      await tx.membership.updateMany({
        where: { ...held, userId, role: { notIn: roles } },
        data: { removedAt: now },
      });
      for (const role of roles) {
        const key = { projectId, userId, role };
        await tx.membership.upsert({
          where: { projectId_userId_role: key },
          create: key,
          update: { removedAt: null },
        });
      }
      if (
        (await tx.membership.count({ where: { ...held, role: "admin", user: { disabledAt: null } } })) === 0
      ) {
        throw new AppError("conflict", message("errors.lastAdmin"));
      }

      // Tasks that they can no longer finish go back to the others at once.
      const lost = taskKinds.filter((kind) => !can(roles, `tasks:${kind}`));
      await endLeases(tx, userId, { projectId, kind: { in: lost } });
      // A former admin must not let themselves back in by a link that they made.
      if (!roles.includes("admin")) {
        const where = { projectId, createdById: userId, revokedAt: null };
        await tx.accessLink.updateMany({ where, data: { revokedAt: now } });
      }
      await audit(tx, { action: "member.rolesSet", actorId: user.id, projectId, details: { userId, roles } });
    }),
});
