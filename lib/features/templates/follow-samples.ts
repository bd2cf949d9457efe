import { sampleVerdict } from "@/lib/domain/templates/sample-verdict";
import { audit } from "@/lib/server/audit";
import { batches } from "@/lib/server/batches";
import { type Db, transaction } from "@/lib/server/runtime";
import { takeReviewTurn } from "../pairs/close-review";
import { tallySample } from "./tally-sample";

const statusAfter = {
  passed: "accepted",
  failed: "rejected",
  waiting: "pending",
  inconclusive: "pending",
} as const;

/**
 * Gives a version's other pairs the verdict of its sample as that now stands, except those that an
 * admin has decided or edited. The caller holds the review turn.
 */
export async function followSample(
  tx: Db,
  projectId: string,
  { id, needed }: { id: string; needed: number | null },
): Promise<void> {
  if (needed === null) return;
  const status = statusAfter[sampleVerdict(await tallySample(tx, projectId, id), needed)];
  const changed = await tx.$queryRaw<{ id: string }[]>`
    UPDATE "Pair" p SET "status" = ${status}::"PairStatus",
      "decidedBy" = ${status === "pending" ? null : "template"}::"Decider"
    WHERE p."templateVersionId" = ${id}::uuid AND NOT p."inSample" AND p."status" <> ${status}::"PairStatus"
      AND (p."decidedBy" IS NULL OR p."decidedBy" = 'template')
      AND NOT EXISTS (SELECT FROM "PairRevision" r WHERE r."pairId" = p."id" AND r."number" > 1)
    RETURNING p."id"`;
  for (const pairIds of batches(changed.map((pair) => pair.id))) {
    await audit(tx, {
      action: "pairs.followedSample",
      actorId: null,
      projectId,
      details: { status, pairIds },
    });
  }
}

/** For the samples that any of these pairs is in, or for all of the project's. The caller holds the review turn. */
export async function followSamples(tx: Db, projectId: string, pairIds?: string[]): Promise<void> {
  const versions = await tx.templateVersion.findMany({
    where: {
      template: { projectId },
      pairs: pairIds && { some: { id: { in: pairIds }, inSample: true } },
    },
    select: { id: true, needed: true },
  });
  for (const version of versions) await followSample(tx, projectId, version);
}

/** A submit holds its task's lock, which comes after the review turn, so this follows in a transaction of its own. */
export async function followSampleAfterAnswer(projectId: string, pairId: string): Promise<void> {
  await transaction(async (tx) => {
    await takeReviewTurn(tx, projectId);
    await followSamples(tx, projectId, [pairId]);
  });
}
