import { db, takeTurn, transaction } from "@/lib/server/runtime";
import { limitStop } from "../participation/campaign-stop";
import { isPaid } from "./offered";

/** A lapsed or skipped task holds no pay. An answer to it is paid only if the cap and the budget have room. */
export async function unpayIfNoRoom(userId: string, assignmentId: string): Promise<void> {
  const lapsed = await db().assignment.findUnique({
    where: { id: assignmentId, userId, state: { in: ["expired", "skipped"] } },
    include: { task: true, participant: { include: { campaign: true } } },
  });
  if (!lapsed?.participant) return;
  const { participant, task, state } = lapsed;
  await transaction(async (tx) => {
    await takeTurn(tx, `tasks:${userId}`);
    if (!isPaid(task.kind) || !(await limitStop(tx, participant, task.kind))) return;
    await tx.assignment.updateMany({ where: { id: assignmentId, state }, data: { participantId: null } });
  });
}
