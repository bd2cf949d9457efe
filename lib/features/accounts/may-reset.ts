import type { Db } from "@/lib/server/runtime";

/**
 * A reset link hands over the whole account. So an admin may make one only for a person whose
 * every project they run themselves, or they could step into a project that is not theirs.
 */
export async function mayReset(tx: Db, issuerId: string, userId: string): Promise<boolean> {
  const include = { memberships: { where: { removedAt: null } } };
  const issuer = await tx.user.findUnique({ where: { id: issuerId, disabledAt: null }, include });
  const user = await tx.user.findUnique({
    where: { id: userId, simulated: false, anonymisedAt: null },
    include,
  });
  if (!issuer || !user) return false;
  if (issuer.isOwner) return true;
  const run = issuer.memberships.filter(({ role }) => role === "admin").map(({ projectId }) => projectId);
  return (
    !user.isOwner &&
    user.memberships.length > 0 &&
    user.memberships.every(({ projectId }) => run.includes(projectId))
  );
}
