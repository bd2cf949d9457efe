import type { Prisma, Task } from "@/lib/server/generated/client";
import type { Db } from "@/lib/server/runtime";

/** A fool's pair has its verifiers' decision, until an admin overrules that or someone edits the pair. */
export function followsItsFool(pairId: string): Prisma.PairWhereInput {
  return {
    id: pairId,
    OR: [{ decidedBy: null }, { decidedBy: "validators" }],
    revisions: { none: { number: { gt: 1 } } },
  };
}

/**
 * For a task that is being reopened: its fool awaits people again, which keeps its pair out of new
 * releases. Nothing is deleted. Any task without an attempt is left alone.
 */
export async function withdrawVerdict(tx: Db, { attemptId }: Pick<Task, "attemptId">): Promise<void> {
  if (!attemptId) return;
  const { pairId } = await tx.attempt.update({ where: { id: attemptId }, data: { confirmed: null } });
  if (!pairId) return;
  await tx.pair.updateMany({ where: followsItsFool(pairId), data: { status: "pending", decidedBy: null } });
}
