import type { Db } from "@/lib/server/runtime";

export type Candidate = {
  outputId: string;
  revisionId: string;
  stratum: string;
  /** Holds no random id, so the same release, runs and seed give the same draw in any lab. */
  key: string;
  phenomenon: string[];
  tuning: boolean;
  /** Where the reply is a reference, those who wrote or edited its pair and would know it. An admin's scores are marked as not blind instead. */
  barred: string[];
};

/** Every whole reply of these runs, whatever the judge made of it. */
export function anchorCandidates(tx: Db, runIds: string[]): Promise<Candidate[]> {
  return tx.$queryRaw<Candidate[]>`
    SELECT o."id" AS "outputId", o."revisionId",
           array_to_string(ARRAY(SELECT unnest(p."phenomenon") COLLATE "C" ORDER BY 1), ' + ') || ' / run ' || r."number" AS "stratum",
           p."hash" || '/' || o."sample" AS "key", p."phenomenon", t."pairId" IS NOT NULL AS "tuning",
           ARRAY(SELECT DISTINCT v."createdById"::text FROM "PairRevision" v
                 WHERE r."kind" = 'references' AND v."pairId" = p."pairId" AND v."createdById" IS NOT NULL
                   AND NOT EXISTS (SELECT FROM "Membership" m
                                   WHERE m."projectId" = r."projectId" AND m."userId" = v."createdById" AND m."role" = 'admin')) AS "barred"
    FROM "Output" o JOIN "Run" r ON r."id" = o."runId" JOIN "PairRevision" p ON p."id" = o."revisionId"
      LEFT JOIN "TuningPair" t ON t."pairId" = p."pairId"
    WHERE o."runId" = ANY (${runIds}::uuid[]) AND o."half" = 'generation' AND o."status" = 'complete'`;
}
