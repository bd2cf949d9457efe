import { type Aim, chooseAim, type Weakness } from "@/lib/domain/attack";
import type { Attack } from "@/lib/server/generated/client";
import type { Db } from "@/lib/server/runtime";
import { inLanguage } from "./draft-outcomes";

/**
 * From the target's answers in the project's plain runs. Items that were written against a model are hard by
 * construction, and would keep the attacker wherever it began, so they are left out.
 */
export async function findAim(
  tx: Db,
  { projectId, targetId, language }: Pick<Attack, "projectId" | "targetId" | "language">,
): Promise<Aim> {
  const results = await tx.$queryRaw<Weakness[]>`
    SELECT "phenomenon", count(*)::int AS "pairs", avg("right")::float8 AS "accuracy", avg("beyond")::float8 AS "beyondChance"
    FROM (
      SELECT "phenomenon", avg("right") AS "right", avg(("right" - "chance") / (1 - "chance")) AS "beyond"
      FROM (
        SELECT r."pairId", unnest(r."phenomenon") AS "phenomenon", 1.0 / cardinality(r."options") AS "chance",
               (o."choice" IS NOT DISTINCT FROM r."answer")::int AS "right"
        FROM "Run" n JOIN "Output" o ON o."runId" = n."id" JOIN "PairRevision" r ON r."id" = o."revisionId"
          JOIN "Pair" p ON p."id" = r."pairId"
        WHERE n."projectId" = ${projectId}::uuid AND n."endpointId" = ${targetId}::uuid AND n."kind" = 'model'
          AND n."strategy" = 'plain' AND o."half" = 'understanding' AND o."status" IN ('complete', 'cutOff', 'empty')
          AND ${inLanguage(language)} AND p."source" <> 'attacker'
          AND NOT EXISTS (SELECT FROM "Attempt" a WHERE a."pairId" = p."id")) answers
      GROUP BY "pairId", "phenomenon") pairs
    GROUP BY "phenomenon"`;
  const offered = await tx.phenomenon.findMany({
    where: { projectId, offered: true },
    orderBy: { position: "asc" },
  });
  return chooseAim(
    offered.map(({ name }) => name),
    results,
  );
}
