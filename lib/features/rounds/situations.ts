import type { RoundMode } from "@/lib/domain/round";
import { Prisma } from "@/lib/server/generated/client";

/**
 * Rounds are played on accepted pairs' generation tasks. A fool's own pair only repeats a situation,
 * and a question needs a context to be about.
 */
export function situationsOf(projectId: string, mode: RoundMode): Prisma.PairRevisionWhereInput {
  return {
    current: true,
    prompt_for_generation: { not: null },
    context: mode === "question" ? { not: "" } : undefined,
    pair: { projectId, status: "accepted", fool: null },
  };
}

/** The same as SQL, from FROM to the end of WHERE. The pair is `p` and its revision `r`. */
export function fromSituations(projectId: string, mode: RoundMode): Prisma.Sql {
  return Prisma.sql`
    FROM "Pair" p JOIN "PairRevision" r ON r."pairId" = p."id" AND r."current"
    WHERE p."projectId" = ${projectId}::uuid AND p."status" = 'accepted' AND r."prompt_for_generation" IS NOT NULL
      AND (${mode !== "question"} OR r."context" <> '')
      AND NOT EXISTS (SELECT FROM "Attempt" WHERE "pairId" = p."id")`;
}
