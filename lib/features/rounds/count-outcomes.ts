import type { Outcome } from "@/lib/domain/round";
import { Prisma } from "@/lib/server/generated/client";
import { abandonedBefore } from "./attempt-rules";

/** The columns of a `Tally`, over attempts that the query knows as `a`. */
export function countOutcomes(): Prisma.Sql {
  return Prisma.sql`
    count(*) FILTER (WHERE a."confirmed")::int AS "confirmed",
    count(*) FILTER (WHERE a."modelVerdict" = 'fooled' AND a."confirmed" IS NULL)::int AS "unverified",
    count(*) FILTER (WHERE NOT a."confirmed")::int AS "overturned",
    count(*) FILTER (WHERE a."modelVerdict" = 'caught')::int AS "caught",
    count(*) FILTER (WHERE a."modelVerdict" = 'unreadable')::int AS "unreadable",
    count(*) FILTER (WHERE a."modelVerdict" = 'failed'
                        OR (a."modelVerdict" = 'waiting' AND a."askedAt" < ${abandonedBefore()}))::int AS "failed"`;
}

/** The rows behind one of those counts. */
export function withOutcome(outcome: Outcome): Prisma.AttemptWhereInput {
  switch (outcome) {
    case "confirmed":
    case "overturned":
      return { confirmed: outcome === "confirmed" };
    case "unverified":
      return { modelVerdict: "fooled", confirmed: null };
    case "failed":
      return {
        OR: [{ modelVerdict: "failed" }, { modelVerdict: "waiting", askedAt: { lt: abandonedBefore() } }],
      };
    default:
      return { modelVerdict: outcome };
  }
}
