import { message } from "@/lib/messages/message";
import { AppError } from "@/lib/server/errors";
import type { AnchorSample } from "@/lib/server/generated/client";
import { type Db, takeTurn } from "@/lib/server/runtime";
import { anchorCandidates } from "./anchor-candidates";
import { drawFrom, insertAnchors } from "./insert-anchors";

export type NewSample = { projectId: string; runIds: string[]; size: number; seed: number; overlap: number };

export async function insertAnchorSample(tx: Db, sample: NewSample): Promise<AnchorSample> {
  const { projectId, runIds, size, seed, overlap } = sample;
  await takeTurn(tx, `anchors:${projectId}`);
  const candidates = await anchorCandidates(tx, runIds);
  if (candidates.length === 0) throw new AppError("conflict", message("errors.nothingToAnchor"));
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
  await insertAnchors(tx, created, drawFrom(candidates, size, seed));
  return created;
}
