import { z } from "zod";
import { audit } from "@/lib/server/audit";
import { found } from "@/lib/server/errors";
import { type Db, transaction } from "@/lib/server/runtime";
import { defineUseCase, inProject } from "@/lib/server/use-case";

export async function setRetired(tx: Db, goldId: string, retired: boolean): Promise<void> {
  await tx.task.updateMany({ where: { goldId }, data: { open: !retired } });
  await tx.gold.update({ where: { id: goldId }, data: { retiredAt: retired ? new Date() : null } });
}

/** Retired gold is not handed out, and the answers that it got judge nobody. It can be brought back. */
export const retireGold = defineUseCase({
  permission: "gold:write",
  input: inProject.extend({ goldId: z.uuid(), retired: z.boolean() }),
  run: ({ user }, { projectId, goldId, retired }): Promise<void> =>
    transaction(async (tx) => {
      found(await tx.gold.findUnique({ where: { id: goldId, projectId } }));
      await setRetired(tx, goldId, retired);
      await audit(tx, { action: "gold.retired", actorId: user.id, projectId, details: { goldId, retired } });
    }),
});
