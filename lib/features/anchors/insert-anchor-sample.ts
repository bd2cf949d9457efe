import { randomUUID } from "node:crypto";
import { message } from "@/lib/messages/message";
import { batches } from "@/lib/server/batches";
import { AppError } from "@/lib/server/errors";
import type { AnchorSample } from "@/lib/server/generated/client";
import { type Db, takeTurn } from "@/lib/server/runtime";
import { stratifiedSample } from "@/lib/stats/stratified-sample";

export type NewSample = { projectId: string; runIds: string[]; size: number; seed: number; overlap: number };

type Candidate = { outputId: string; revisionId: string; stratum: string; key: string };

/** Draws from every whole reply, whatever the judge made of it, and makes a task of each anchor. */
export async function insertAnchorSample(tx: Db, sample: NewSample): Promise<AnchorSample> {
  const { projectId, runIds, size, seed, overlap } = sample;
  await takeTurn(tx, `anchors:${projectId}`);
  // Keys hold no random id, so the same release, runs and seed give the same draw in any lab.
  const candidates = await tx.$queryRaw<Candidate[]>`
    SELECT o."id" AS "outputId", o."revisionId",
           array_to_string(ARRAY(SELECT unnest(p."phenomenon") COLLATE "C" ORDER BY 1), ' + ') || ' / run ' || r."number" AS "stratum",
           p."hash" || '/' || o."sample" AS "key"
    FROM "Output" o JOIN "Run" r ON r."id" = o."runId" JOIN "PairRevision" p ON p."id" = o."revisionId"
    WHERE o."runId" = ANY (${runIds}::uuid[]) AND o."half" = 'generation' AND o."status" = 'complete'`;
  if (candidates.length === 0) throw new AppError("conflict", message("errors.nothingToAnchor"));
  const drawn = stratifiedSample(candidates, {
    size,
    seed,
    stratumOf: (c) => c.stratum,
    keyOf: (c) => c.key,
  });

  const created = await tx.anchorSample.create({
    data: {
      projectId,
      number: (await tx.anchorSample.count({ where: { projectId } })) + 1,
      seed,
      overlap,
      population: candidates.length,
      runs: { createMany: { data: runIds.map((runId) => ({ runId })) } },
    },
  });
  for (const batch of batches(drawn.map((anchor) => ({ ...anchor, id: randomUUID() })))) {
    await tx.anchor.createMany({
      data: batch.map(({ unit, ...anchor }) => ({
        ...anchor,
        sampleId: created.id,
        outputId: unit.outputId,
      })),
    });
    await tx.task.createMany({
      data: batch.map(({ id, unit }) => ({
        projectId,
        kind: "anchor",
        anchorId: id,
        revisionId: unit.revisionId,
        needed: overlap,
        barred: [],
      })),
    });
  }
  return created;
}
