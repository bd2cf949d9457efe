import { z } from "zod";
import { audit } from "@/lib/server/audit";
import { found } from "@/lib/server/errors";
import type { ItemReport, Project } from "@/lib/server/generated/client";
import { type Db, transaction } from "@/lib/server/runtime";
import { defineUseCase, inProject } from "@/lib/server/use-case";
import { setRetired } from "../gold/retire-gold";
import { takeReviewTurn } from "../pairs/close-review";
import { storeDecision } from "../pairs/store-decision";
import { recordVerdict } from "../rounds/record-verdict";

/** A reported reply loses its task, and is no fool. A reported pair is rejected, unless it has been edited since. */
async function remove(
  tx: Db,
  project: Project,
  actorId: string,
  { projectId, revisionId, taskId, reply }: ItemReport,
): Promise<void> {
  const { pairId, current, gold } = await tx.pairRevision.findUniqueOrThrow({
    where: { id: revisionId },
    include: { gold: true },
  });
  if (gold) return setRetired(tx, gold.id, true);
  if (taskId && reply !== null) {
    const { attemptId } = await tx.task.update({ where: { id: taskId }, data: { open: false } });
    if (attemptId) await recordVerdict(tx, project, attemptId, null);
  } else if (current) {
    await storeDecision(tx, { projectId, actorId }, [pairId], "rejected");
    // Even if people had rejected it already, since their decision could yet be withdrawn.
    await tx.pair.update({ where: { id: pairId }, data: { decidedBy: "admin" } });
  }
}

/** Decides every waiting report of the same item at once. */
export const decideReport = defineUseCase({
  permission: "project:manage",
  input: inProject.extend({ reportId: z.uuid(), upheld: z.boolean() }),
  run: ({ user, project }, { projectId, reportId, upheld }): Promise<void> =>
    transaction(async (tx) => {
      await takeReviewTurn(tx, projectId);
      const report = found(await tx.itemReport.findUnique({ where: { id: reportId, projectId } }));
      if (report.upheld !== null) return;
      if (upheld) await remove(tx, project, user.id, report);
      const { revisionId, taskId, reply } = report;
      const same = { revisionId, upheld: null, ...(reply === null ? { reply } : { taskId }) };
      await tx.task.updateMany({
        where: { withheld: true, reports: { some: same } },
        data: { withheld: false },
      });
      await tx.itemReport.updateMany({ where: same, data: { upheld } });
      await audit(tx, {
        action: "itemReport.decided",
        actorId: user.id,
        projectId,
        details: { reportId, upheld },
      });
    }),
});
