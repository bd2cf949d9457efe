import { z } from "zod";
import { audit } from "@/lib/server/audit";
import { batches } from "@/lib/server/batches";
import { transaction } from "@/lib/server/runtime";
import { defineUseCase, inProject } from "@/lib/server/use-case";
import { closeReview, takeReviewTurn } from "./close-review";

/** An admin's own decision. Reports count the pairs accepted this way as not validated. */
export const decidePairs = defineUseCase({
  permission: "project:manage",
  input: inProject.extend({
    pairIds: z.union([z.array(z.uuid()).min(1).max(1000), z.literal("pending")]),
    status: z.enum(["accepted", "rejected"]),
  }),
  run: ({ user }, { projectId, pairIds, status }): Promise<{ changed: number }> =>
    transaction(async (tx) => {
      await takeReviewTurn(tx, projectId);
      const where =
        pairIds === "pending"
          ? ({ projectId, status: "pending" } as const)
          : { projectId, id: { in: pairIds }, status: { notIn: [status, "gold" as const] } };
      const pairs = await tx.pair.findMany({ where, select: { id: true }, orderBy: { position: "asc" } });
      const ids = pairs.map(({ id }) => id);
      await closeReview(tx, projectId, ids);
      let changed = 0;
      for (const batch of batches(ids)) {
        // A last vote may have come meanwhile. If it led to the same status, the pair stays validated.
        const undecided = { id: { in: batch }, status: { not: status } };
        changed += (await tx.pair.updateMany({ where: undecided, data: { status, decidedBy: "admin" } }))
          .count;
        await audit(tx, {
          action: "pairs.decided",
          actorId: user.id,
          projectId,
          details: { status, pairIds: batch },
        });
      }
      return { changed };
    }),
});
