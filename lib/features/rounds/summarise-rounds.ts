import { db } from "@/lib/server/runtime";
import type { Estimate } from "@/lib/stats/estimate";
import { proportion } from "@/lib/stats/proportion";

type Counts = {
  id: string;
  name: string;
  model: string;
  open: boolean;
  triesPerSituation: number;
  /** Attempts that the model answered, readably or not. */
  attempts: number;
  caught: number;
  unreadable: number;
  /** The model passed these. They are split by what people then said. */
  confirmed: number;
  overturned: number;
  unverified: number;
  /** Calls that failed. They are missing, and in no rate. */
  failed: number;
};

/** `errorRate` is the validated model error rate: confirmed fools over attempts. */
export type RoundRow = Counts & { errorRate: Estimate };

/** Newest first; all of a project's, or just one. */
export async function summariseRounds(projectId: string, roundId: string | null = null): Promise<RoundRow[]> {
  const rounds = await db().$queryRaw<Counts[]>`
    SELECT r."id", r."name", e."name" AS "model", r."closedAt" IS NULL AS "open", r."triesPerSituation",
           count(*) FILTER (WHERE a."modelVerdict" IN ('fits', 'unfitting', 'unreadable'))::int AS "attempts",
           count(*) FILTER (WHERE a."modelVerdict" = 'unfitting')::int AS "caught",
           count(*) FILTER (WHERE a."modelVerdict" = 'unreadable')::int AS "unreadable",
           count(*) FILTER (WHERE a."confirmed")::int AS "confirmed",
           count(*) FILTER (WHERE NOT a."confirmed")::int AS "overturned",
           count(*) FILTER (WHERE a."modelVerdict" = 'fits' AND a."confirmed" IS NULL)::int AS "unverified",
           count(*) FILTER (WHERE a."modelVerdict" = 'failed')::int AS "failed"
    FROM "Round" r JOIN "Endpoint" e ON e."id" = r."endpointId" LEFT JOIN "Attempt" a ON a."roundId" = r."id"
    WHERE r."projectId" = ${projectId}::uuid AND r."id" = coalesce(${roundId}::uuid, r."id")
    GROUP BY r."id", e."name" ORDER BY r."createdAt" DESC`;
  return rounds.map((round) => ({ ...round, errorRate: proportion(round.confirmed, round.attempts) }));
}
