import { z } from "zod";
import { criterionApplies } from "@/lib/domain/rubric";
import { nameText } from "@/lib/domain/text";
import { message } from "@/lib/messages/message";
import { audit } from "@/lib/server/audit";
import { batches } from "@/lib/server/batches";
import { AppError, found, invalidField } from "@/lib/server/errors";
import { type Db, takeTurn, transaction } from "@/lib/server/runtime";
import { defineUseCase, inProject } from "@/lib/server/use-case";
import { groupBy } from "@/lib/stats/group-by";
import { runCriteria } from "../runs/run-criteria";
import { anchorCandidates, type Candidate } from "./anchor-candidates";
import { drawFrom, insertAnchors } from "./insert-anchors";

/** Replies that the same top-ups could have drawn had the same chance, which is the share of them now held. */
async function storeChances(
  tx: Db,
  sampleId: string,
  candidates: Candidate[],
  held: Set<string>,
): Promise<void> {
  const topUps = await tx.anchorTopUp.findMany({ where: { sampleId } });
  const reach = ({ phenomenon }: Candidate): string =>
    topUps.map(({ phenomena }) => criterionApplies(phenomena, phenomenon)).join();
  for (const group of groupBy(candidates, reach).values()) {
    const outputIds = group.map(({ outputId }) => outputId).filter((id) => held.has(id));
    const data = { inclusionProbability: outputIds.length / group.length };
    for (const batch of batches(outputIds))
      await tx.anchor.updateMany({ where: { sampleId, outputId: { in: batch } }, data });
  }
}

/** Draws more anchors into a sample, or all that are left where there are fewer. None comes from a tuning pair. */
export const topUpAnchors = defineUseCase({
  permission: "project:manage",
  input: inProject.extend({
    sampleId: z.uuid(),
    size: z.int().min(1).max(100_000),
    /** Draws only replies that are scored on this criterion. */
    criterion: nameText.optional(),
    /** How many anchors the sample is thought to hold. With it, a repeated request draws nothing more. */
    anchors: z.int().min(0).optional(),
  }),
  run: ({ user }, { projectId, sampleId, size, criterion, anchors: expected }): Promise<{ drawn: number }> =>
    transaction(async (tx) => {
      await takeTurn(tx, `anchors:${projectId}`);
      const where = { id: sampleId, projectId };
      const sample = found(await tx.anchorSample.findUnique({ where, include: { runs: true } }));
      const anchors = await tx.anchor.findMany({ where: { sampleId }, select: { outputId: true } });
      const held = new Set(anchors.map(({ outputId }) => outputId));
      if (expected !== undefined && expected !== held.size)
        throw new AppError("conflict", message("anchors.topUp.stale"));
      const runIds = sample.runs.map(({ runId }) => runId);
      const criteria = await runCriteria(tx, found(runIds[0]));
      const phenomena =
        criterion === undefined ? [] : criteria.find(({ name }) => name === criterion)?.phenomena;
      if (!phenomena)
        throw invalidField("criterion", message("anchors.topUp.noSuchCriterion", { name: criterion ?? "" }));

      const candidates = (await anchorCandidates(tx, runIds)).filter(({ tuning }) => !tuning);
      const left = candidates.filter(
        ({ outputId, phenomenon }) => !held.has(outputId) && criterionApplies(phenomena, phenomenon),
      );
      if (left.length === 0) throw new AppError("conflict", message("anchors.topUp.noneLeft"));
      const number = (await tx.anchorTopUp.count({ where: { sampleId } })) + 1;
      const drawn = drawFrom(left, size, `${sample.seed}:${number}`);
      const topUp = {
        sampleId,
        number,
        phenomena,
        size: drawn.length,
        probability: drawn.length / left.length,
      };
      await tx.anchorTopUp.create({ data: topUp });
      await insertAnchors(tx, sample, drawn);
      for (const { unit } of drawn) held.add(unit.outputId);
      await storeChances(tx, sampleId, candidates, held);
      await audit(tx, { action: "anchors.toppedUp", actorId: user.id, projectId, details: topUp });
      return { drawn: drawn.length };
    }),
});
