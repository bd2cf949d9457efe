import type { listedStatuses } from "@/lib/domain/pair-filter";
import { db } from "@/lib/server/runtime";

export type PairCounts = Record<(typeof listedStatuses)[number], number>;

const mostRows = 100;

/** Triggers note each change as a row of its own, so that writers never wait for each other. A reader folds them. */
export async function countPairs(projectId: string): Promise<PairCounts> {
  const where = { projectId, status: { not: "gold" } } as const;
  const groups = await db().pairTally.groupBy({ by: "status", where, _sum: { pairs: true }, _count: true });
  if (groups.some(({ _count }) => _count > mostRows)) {
    await db().$executeRaw`
      WITH folded AS (
        DELETE FROM "PairTally" WHERE "id" IN (
          SELECT "id" FROM "PairTally" WHERE "projectId" = ${projectId}::uuid FOR UPDATE SKIP LOCKED)
        RETURNING *)
      INSERT INTO "PairTally" ("projectId", "status", "pairs") SELECT "projectId", "status", sum("pairs") FROM folded GROUP BY 1, 2`;
  }
  const counts = Object.fromEntries(groups.map(({ status, _sum }) => [status, _sum.pairs]));
  return { pending: 0, disputed: 0, accepted: 0, rejected: 0, ...counts };
}
