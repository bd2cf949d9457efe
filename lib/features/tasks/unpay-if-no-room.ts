import type { Db } from "@/lib/server/runtime";
import { limitStop } from "../participation/campaign-stop";
import { isPaid } from "./offered";
import { takePersonsTurn } from "./persons-turn";

/**
 * A lapsed or skipped task holds no pay. An answer to it is paid only if the cap and the budget have room.
 * Call it in the transaction that stores the answer, before the task is locked.
 */
export async function unpayIfNoRoom(tx: Db, userId: string, assignmentId: string): Promise<void> {
  await takePersonsTurn(tx, userId);
  const lapsed = await tx.assignment.findUnique({
    where: { id: assignmentId, userId, state: { in: ["expired", "skipped"] } },
    include: { task: true },
  });
  if (!lapsed?.participantId || !isPaid(lapsed.task.kind)) return;
  const taking = await tx.participant.findUniqueOrThrow({
    where: { id: lapsed.participantId },
    include: { campaign: true },
  });
  if (await limitStop(tx, taking, lapsed.task.kind)) {
    await tx.assignment.update({ where: { id: assignmentId }, data: { participantId: null } });
  }
}
