import type { PairContent } from "@/lib/domain/pair";
import { resemblance } from "@/lib/domain/quality/near-duplicate";
import { starterPairs } from "@/lib/domain/starter/pairs";
import type { Db } from "@/lib/server/runtime";

export type GoldSource = PairContent & { modelWritten: boolean; seenBy: string[] };

/** Whole pairs that every validator found sound, with all who have met them. */
function unanimousPairs(tx: Db, projectId: string, language: string): Promise<GoldSource[]> {
  return tx.$queryRaw<GoldSource[]>`
    SELECT r."context", r."prompt_for_understanding", r."options", r."answer", r."prompt_for_generation",
      r."reference", r."phenomenon", r."language", p."modelWritten",
      ARRAY(SELECT e."createdById"::text FROM "PairRevision" e WHERE e."pairId" = p."id" AND e."createdById" IS NOT NULL
            UNION SELECT a."userId"::text FROM "PairRevision" e JOIN "Task" t ON t."revisionId" = e."id"
              JOIN "Assignment" a ON a."taskId" = t."id" WHERE e."pairId" = p."id") AS "seenBy"
    FROM "Pair" p JOIN "PairRevision" r ON r."pairId" = p."id" AND r."current"
    WHERE p."projectId" = ${projectId}::uuid AND p."status" = 'accepted' AND p."decidedBy" = 'validators'
      AND r."language" = ${language} AND r."answer" IS NOT NULL AND cardinality(r."reference") > 0
      AND NOT EXISTS (SELECT FROM "Task" t JOIN "Assignment" a ON a."taskId" = t."id" JOIN "Vote" v ON v."assignmentId" = a."id"
        WHERE t."revisionId" = r."id" AND a."counted" AND (NOT v."natural" OR NOT v."halvesMatch" OR a."blindAnswer" <> r."answer"))
    ORDER BY p."position" DESC LIMIT 1000`;
}

/** Good pairs whose situation is in none of the project's gold or guidelines yet. */
export async function goldSources(
  tx: Db,
  projectId: string,
  from: "starter" | "accepted",
  language: string,
): Promise<GoldSource[]> {
  const gold = await tx.pairRevision.findMany({ where: { gold: { projectId } }, select: { context: true } });
  const used = new Set(gold.map(({ context }) => context));
  const phenomena = await tx.phenomenon.findMany({ where: { projectId }, select: { example: true } });
  const examples = phenomena.flatMap(({ example }) => (example ? (example as PairContent) : []));
  const pairs =
    from === "accepted"
      ? await unanimousPairs(tx, projectId, language)
      : starterPairs
          .filter((pair) => pair.language === language)
          .map((pair) => ({ ...pair, modelWritten: true, seenBy: [] }));
  return pairs.filter(
    (pair) => !used.has(pair.context) && examples.every((example) => resemblance(pair, example) < 0.5),
  );
}
