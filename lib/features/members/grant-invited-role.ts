import { message } from "@/lib/messages/message";
import { audit } from "@/lib/server/audit";
import { AppError } from "@/lib/server/errors";
import type { AccessLink } from "@/lib/server/generated/client";
import type { Db } from "@/lib/server/runtime";
import { deadLink } from "../accounts/access-links";
import { enrol } from "../participation/enrol";

/** Returns false where the person already holds the role. */
export async function grantInvitedRole(tx: Db, link: AccessLink, userId: string): Promise<boolean> {
  const { projectId, role } = link;
  if (!projectId || !role) throw deadLink();
  if (link.campaignId) return enrol(tx, link.campaignId, userId);
  const memberships = await tx.membership.findMany({ where: { projectId, userId } });
  if (memberships.some((held) => held.role === role && !held.removedAt)) return false;
  // A link that many people share must not let back in someone who was removed.
  if (memberships.some(({ removedAt }) => removedAt && removedAt >= link.createdAt)) {
    throw new AppError("forbidden", message("errors.inviteBeforeRemoval"));
  }
  const key = { projectId, userId, role };
  await tx.membership.upsert({
    where: { projectId_userId_role: key },
    create: key,
    update: { removedAt: null },
  });
  await audit(tx, {
    action: "member.joined",
    actorId: userId,
    projectId,
    details: { role, linkId: link.id },
  });
  return true;
}
