import { hardPair } from "@/lib/domain/hard-pair";
import { writersLabel } from "@/lib/domain/round";
import type { Project } from "@/lib/server/generated/client";
import type { Db } from "@/lib/server/runtime";
import { insertPairs } from "../pairs/insert-pairs";
import { followsItsFool } from "./withdraw-verdict";

/**
 * Stores what people made of a fool, and makes a confirmed one a pair. `fits` is null for a deadlock,
 * which confirms nothing. Called again, it makes no second pair.
 */
export async function recordVerdict(
  tx: Db,
  project: Project,
  attemptId: string,
  fits: boolean | null,
): Promise<void> {
  const where = { id: attemptId };
  const fool = await tx.attempt.findUniqueOrThrow({ where, include: { round: true, revision: true } });
  const { mode } = fool.round;
  const confirmed = fits === writersLabel(mode);
  const decision = { status: confirmed ? "accepted" : "rejected", decidedBy: "validators" } as const;
  let { pairId } = fool;
  if (pairId) {
    await tx.pair.updateMany({ where: followsItsFool(pairId), data: decision });
  } else if (confirmed) {
    // The situation's words come along, and so does the fact that a model wrote them.
    const { modelWritten } = await tx.pair.findUniqueOrThrow({ where: { id: fool.revision.pairId } });
    const origin = { project, source: "crowd", userId: fool.writerId, accept: true } as const;
    const [added] = await insertPairs(tx, origin, [{ ...hardPair(mode, fool.revision, fool), modelWritten }]);
    if (added) await tx.pair.update({ where: { id: added }, data: decision });
    pairId = added ?? null;
  }
  await tx.attempt.update({ where, data: { confirmed, pairId } });
}
