import { randomUUID } from "node:crypto";
import { batches } from "@/lib/server/batches";
import type { AnchorSample } from "@/lib/server/generated/client";
import type { Db } from "@/lib/server/runtime";
import { type Sampled, stratifiedSample } from "@/lib/stats/stratified-sample";
import type { Candidate } from "./anchor-candidates";

export function drawFrom(candidates: Candidate[], size: number, seed: number | string): Sampled<Candidate>[] {
  return stratifiedSample(candidates, { size, seed, stratumOf: (c) => c.stratum, keyOf: (c) => c.key });
}

/** Makes an anchor and a task of each reply that was drawn. */
export async function insertAnchors(
  tx: Db,
  sample: AnchorSample,
  drawn: Sampled<Candidate>[],
): Promise<void> {
  for (const batch of batches(drawn.map((anchor) => ({ ...anchor, id: randomUUID() })))) {
    await tx.anchor.createMany({
      data: batch.map(({ unit, ...anchor }) => ({ ...anchor, sampleId: sample.id, outputId: unit.outputId })),
    });
    await tx.task.createMany({
      data: batch.map(({ id, unit }) => ({
        projectId: sample.projectId,
        kind: "anchor",
        anchorId: id,
        revisionId: unit.revisionId,
        needed: sample.overlap,
        barred: unit.barred,
      })),
    });
  }
}
