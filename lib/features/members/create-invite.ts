import { z } from "zod";
import { roles } from "@/lib/domain/permissions";
import { message } from "@/lib/messages/message";
import { audit } from "@/lib/server/audit";
import { found, invalidField } from "@/lib/server/errors";
import { transaction } from "@/lib/server/runtime";
import { defineUseCase, inProject } from "@/lib/server/use-case";
import { type IssuedLink, issueLink } from "../accounts/access-links";

export const createInvite = defineUseCase({
  permission: "project:manage",
  input: inProject.extend({
    role: z.enum(roles),
    /** Whoever joins takes part in it, as an annotator. */
    campaignId: z.uuid().optional(),
    maxUses: z.int().min(1).max(10_000).default(1),
    days: z.int().min(1).max(90).default(14),
  }),
  allowsToken: (_, { role }) => role !== "admin",
  run: ({ user }, { projectId, role, campaignId, maxUses, days }): Promise<IssuedLink> =>
    transaction(async (tx) => {
      if (campaignId)
        found(await tx.campaign.findUnique({ where: { id: campaignId, projectId, entry: "invite" } }));
      if (campaignId && role !== "annotator")
        throw invalidField("role", message("campaigns.errors.annotatorsOnly"));
      await audit(tx, { action: "invite.made", actorId: user.id, projectId, details: { role, maxUses } });
      return issueLink(tx, {
        kind: "invite",
        projectId,
        role,
        campaignId,
        maxUses,
        days,
        createdById: user.id,
      });
    }),
});
