import { z } from "zod";
import { batches } from "@/lib/server/batches";
import { transaction } from "@/lib/server/runtime";
import { defineUseCase, inProject } from "@/lib/server/use-case";
import { closeReview, takeReviewTurn } from "./close-review";
import { storeDecision } from "./store-decision";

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
      // All at once, so that the tasks are locked in their order.
      await closeReview(tx, projectId, ids);
      let changed = 0;
      for (const batch of batches(ids)) {
        changed += await storeDecision(tx, { projectId, actorId: user.id }, batch, status);
      }
      return { changed };
    }),
});
