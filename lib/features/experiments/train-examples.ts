import { examplePool, type HashedPair } from "@/lib/models/strategies/for-pair";
import { db } from "@/lib/server/runtime";

/** The only source of few-shot examples. A release is frozen, so every worker reads the same list. */
export function trainExamples(releaseId: string): Promise<HashedPair[]> {
  return db().pairRevision.findMany({
    where: { releaseItems: { some: { releaseId, split: "train" } }, reference: { isEmpty: false } },
    orderBy: { hash: "asc" },
    take: examplePool,
  });
}
