import { audit } from "@/lib/server/audit";
import type { Db } from "@/lib/server/runtime";
import { followSamples } from "../templates/follow-samples";
import { closeReview } from "./close-review";

/** Decides a batch of pairs on an admin's word, and returns how many changed. The caller holds the review turn. */
export async function storeDecision(
  tx: Db,
  by: { projectId: string; actorId: string },
  ids: string[],
  status: "accepted" | "rejected",
): Promise<number> {
  await closeReview(tx, by.projectId, ids);
  // A last vote may have come meanwhile. If it led to the same status, the pair stays validated.
  const changed = await tx.pair.updateManyAndReturn({
    where: { id: { in: ids }, status: { not: status } },
    data: { status, decidedBy: "admin" },
    select: { id: true },
  });
  const pairIds = changed.map(({ id }) => id);
  if (pairIds.length === 0) return 0;
  await audit(tx, { action: "pairs.decided", ...by, details: { status, pairIds } });
  await followSamples(tx, by.projectId, pairIds);
  return pairIds.length;
}
