import type { Db } from "@/lib/server/runtime";

/** Those who were shown the candidate behind a pair. They may have seen its key, in the model's draft. */
export function shownCandidateOf(tx: Db, pairId: string): Promise<{ userId: string }[]> {
  return tx.refinement.findMany({
    where: { candidate: { refinements: { some: { pairId } } } },
    select: { userId: true },
  });
}
