import { type ErrorRate, errorRateOf, type Tally } from "@/lib/domain/error-rate";
import type { RoundMode } from "@/lib/domain/round";
import { db } from "@/lib/server/runtime";
import { countOutcomes } from "./count-outcomes";

type Rules = {
  id: string;
  name: string;
  mode: RoundMode;
  models: string[];
  open: boolean;
  triesPerSituation: number;
  triesPerPerson: number | null;
  triesInAll: number | null;
  /** Fools that await people with no control beside them, or with one that no annotator may take. */
  uncontrolled: number;
};

export type RoundRow = Rules & ErrorRate;

/** Newest first; all of a project's, or just one. */
export async function summariseRounds(projectId: string, roundId: string | null = null): Promise<RoundRow[]> {
  const rounds = await db().$queryRaw<(Rules & Tally)[]>`
    SELECT r."id", r."name", r."mode"::text, r."closedAt" IS NULL AS "open",
           r."triesPerSituation", r."triesPerPerson", r."triesInAll", ${countOutcomes()},
           ARRAY(SELECT e."name" FROM "RoundModel" m JOIN "Endpoint" e ON e."id" = m."endpointId"
                 WHERE m."roundId" = r."id" ORDER BY 1) AS "models",
           count(*) FILTER (WHERE a."modelVerdict" = 'fooled' AND a."confirmed" IS NULL AND NOT EXISTS (
             SELECT FROM "Task" t JOIN "Membership" m ON m."projectId" = t."projectId"
             WHERE t."id" = a."controlId" AND m."role" = 'annotator' AND m."removedAt" IS NULL
               AND m."userId" <> ALL (t."barred")))::int AS "uncontrolled"
    FROM "Round" r LEFT JOIN "Attempt" a ON a."roundId" = r."id"
    WHERE r."projectId" = ${projectId}::uuid AND r."id" = coalesce(${roundId}::uuid, r."id")
    GROUP BY r."id" ORDER BY r."createdAt" DESC`;
  return rounds.map((round) => ({ ...round, ...errorRateOf(round) }));
}
