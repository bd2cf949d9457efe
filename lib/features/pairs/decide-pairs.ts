import { z } from "zod";
import { audit } from "@/lib/server/audit";
import { batches } from "@/lib/server/batches";
import { transaction } from "@/lib/server/runtime";
import { defineUseCase, inProject } from "@/lib/server/use-case";
import { closeReview } from "./close-review";

/** An admin's own decision. Reports count the pairs accepted this way as not validated. */
export const decidePairs = defineUseCase({
  permission: "project:manage",
  input: inProject.extend({
    pairIds: z.union([z.array(z.uuid()).min(1).max(1000), z.literal("pending")]),
    status: z.enum(["accepted", "rejected"]),
  }),
  run: ({ user }, { projectId, pairIds, status }): Promise<{ changed: number }> =>
    transaction(async (tx) => {
      const where =
        pairIds === "pending"
          ? ({ projectId, status: "pending" } as const)
          : { projectId, id: { in: pairIds }, status: { not: status } };
      const pairs = await tx.pair.findMany({ where, select: { id: true }, orderBy: { position: "asc" } });
      let changed = 0;
      for (const batch of batches(pairs.map(({ id }) => id))) {
        await closeReview(tx, projectId, batch);
        const data = { status, decidedBy: "admin" } as const;
        changed += (await tx.pair.updateMany({ where: { ...where, id: { in: batch } }, data })).count;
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
