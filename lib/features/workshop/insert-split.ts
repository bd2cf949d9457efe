import { message } from "@/lib/messages/message";
import { batches } from "@/lib/server/batches";
import { AppError, found } from "@/lib/server/errors";
import { type Db, takeTurn } from "@/lib/server/runtime";
import { stratifiedSample } from "@/lib/stats/stratified-sample";

export type NewSplit = { projectId: string; sampleId: string; share: number; seed: number };

type SamplePair = { pairId: string; hash: string; phenomenon: string[]; tuning: boolean };

/**
 * Whole pairs are drawn, since two replies to one pair would teach the judge about each other. Pairs that
 * another sample's split has already set aside count towards the share. Returns how many more it set aside.
 */
export async function insertSplit(tx: Db, { projectId, sampleId, share, seed }: NewSplit): Promise<number> {
  await takeTurn(tx, `anchors:${projectId}`);
  const where = { id: sampleId, projectId };
  const { split } = found(await tx.anchorSample.findUnique({ where, select: { split: true } }));
  if (split) throw new AppError("conflict", message("errors.alreadySplit"));
  const pairs = await tx.$queryRaw<SamplePair[]>`
    SELECT DISTINCT p."pairId", p."hash", p."phenomenon", t."pairId" IS NOT NULL AS "tuning"
    FROM "Anchor" a JOIN "Output" o ON o."id" = a."outputId" JOIN "PairRevision" p ON p."id" = o."revisionId"
      LEFT JOIN "TuningPair" t ON t."pairId" = p."pairId"
    WHERE a."sampleId" = ${sampleId}::uuid`;
  if (pairs.length < 2) throw new AppError("conflict", message("errors.tooFewToSplit"));

  const untouched = pairs.filter(({ tuning }) => !tuning);
  const wanted = Math.min(pairs.length - 1, Math.max(1, Math.round(share * pairs.length)));
  const drawn = stratifiedSample(untouched, {
    size: Math.max(0, wanted - (pairs.length - untouched.length)),
    // The sample was most likely drawn with the same number, and the two draws must not move together.
    seed: `tuning:${seed}`,
    stratumOf: ({ phenomenon }) => phenomenon.toSorted().join(" + "),
    keyOf: ({ hash }) => hash,
  });
  await tx.tuningSplit.create({ data: { sampleId, seed, share } });
  for (const batch of batches(drawn)) {
    await tx.tuningPair.createMany({ data: batch.map(({ unit }) => ({ pairId: unit.pairId })) });
  }
  return drawn.length;
}
