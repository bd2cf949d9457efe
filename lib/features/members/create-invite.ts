import { z } from "zod";
import { roles } from "@/lib/domain/permissions";
import { audit } from "@/lib/server/audit";
import { transaction } from "@/lib/server/runtime";
import { defineUseCase, inProject } from "@/lib/server/use-case";
import { type IssuedLink, issueLink } from "../accounts/access-links";

export const createInvite = defineUseCase({
  permission: "project:manage",
  input: inProject.extend({
    role: z.enum(roles),
    maxUses: z.int().min(1).max(10_000).default(1),
    days: z.int().min(1).max(90).default(14),
  }),
  run: ({ user }, { projectId, role, maxUses, days }): Promise<IssuedLink> =>
    transaction(async (tx) => {
      await audit(tx, { action: "invite.made", actorId: user.id, projectId, details: { role, maxUses } });
      return issueLink(tx, { kind: "invite", projectId, role, maxUses, days, createdById: user.id });
    }),
});
