import type { VoteView } from "@/lib/domain/task";
import type { Db } from "@/lib/server/runtime";

export async function countedVotes(tx: Db, revisionId: string): Promise<VoteView[]> {
  const votes = await tx.vote.findMany({
    where: { assignment: { counted: true, task: { revisionId } } },
    include: { assignment: { select: { blindAnswer: true } } },
    // Random ids: the order says nothing about who voted first.
    orderBy: { assignmentId: "asc" },
  });
  return votes.map(({ assignment, natural, halvesMatch, fault, comment }) => ({
    answer: assignment.blindAnswer,
    natural,
    halvesMatch,
    fault,
    comment,
  }));
}
