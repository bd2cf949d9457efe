import type { Rates } from "@/lib/domain/campaign";
import { centsFor, type WorkDone } from "@/lib/domain/money";
import { Prisma } from "@/lib/server/generated/client";
import { queryPrepared } from "@/lib/server/prepared";
import type { Db } from "@/lib/server/runtime";

/** One participant's work and money. `owedCents` is never negative: what was paid is not claimed back. */
export type Account = {
  participantId: string;
  done: WorkDone;
  /** Tasks and briefs in hand, and fools that people have yet to confirm. */
  held: WorkDone;
  milliseconds: number;
  earnedCents: number;
  paidCents: number;
  owedCents: number;
};

type Counts = Omit<Account, "earnedCents" | "owedCents">;

/** A longer time on one task, or gap between two tries, is taken to hold a break. */
const longest = { task: 600_000, pair: 1_800_000, try: 300_000 };

/** Pay is worked out from the work itself each time, so it can neither drift from it nor be credited twice. */
export async function accountsOf(
  tx: Db,
  campaign: Rates & { id: string },
  participantIds?: string[],
): Promise<Account[]> {
  const rows = await queryPrepared<Counts>(
    tx,
    Prisma.sql`
    SELECT p."id" AS "participantId",
      json_build_object('write', b."done", 'validate', a."validated", 'verify', a."verified", 'try', t."done", 'fool', t."fools") AS "done",
      json_build_object('write', b."held", 'validate', a."validating", 'verify', a."verifying", 'try', t."held", 'fool', t."unconfirmed") AS "held",
      (a."time" + b."time" + t."time")::float8 AS "milliseconds",
      (SELECT coalesce(sum(l."cents"), 0)::int FROM "PayoutLine" l JOIN "Payout" o ON o."id" = l."payoutId"
       WHERE l."participantId" = p."id" AND l."forfeitedAt" IS NULL AND o."cancelledAt" IS NULL) AS "paidCents"
    FROM "Participant" p,
    LATERAL (
      SELECT count(*) FILTER (WHERE k."kind" = 'validate' AND s."state" = 'submitted') AS "validated",
        count(*) FILTER (WHERE k."kind" = 'verify' AND s."state" = 'submitted') AS "verified",
        count(*) FILTER (WHERE k."kind" = 'validate' AND s."state" = 'leased') AS "validating",
        count(*) FILTER (WHERE k."kind" = 'verify' AND s."state" = 'leased') AS "verifying",
        coalesce(sum(least(s."milliseconds", ${longest.task})) FILTER (WHERE s."state" = 'submitted'), 0) AS "time"
      FROM "Assignment" s, LATERAL (SELECT "kind" FROM "Task" WHERE "id" = s."taskId" OFFSET 0) k WHERE s."participantId" = p."id") a,
    LATERAL (
      SELECT count("pairId") AS "done", count(*) FILTER (WHERE "pairId" IS NULL AND "expiresAt" > now()) AS "held",
        coalesce(sum(least("milliseconds", ${longest.pair})) FILTER (WHERE "pairId" IS NOT NULL), 0) AS "time"
      FROM "Brief" WHERE "participantId" = p."id") b,
    LATERAL (
      SELECT count(*) FILTER (WHERE "modelVerdict" NOT IN ('waiting', 'failed')) AS "done",
        count(*) FILTER (WHERE "modelVerdict" = 'waiting') AS "held",
        count(*) FILTER (WHERE "confirmed") AS "fools",
        count(*) FILTER (WHERE "modelVerdict" IN ('waiting', 'fooled') AND "confirmed" IS NULL) AS "unconfirmed",
        coalesce(sum(least("gap", ${longest.try})) FILTER (WHERE "gap" IS NOT NULL), 0) AS "time"
      FROM (SELECT "modelVerdict", "confirmed", 1000 * extract(epoch FROM "askedAt" - lag("askedAt") OVER (ORDER BY "askedAt")) AS "gap"
            FROM "Attempt" WHERE "participantId" = p."id") tries) t
    WHERE p."campaignId" = ${campaign.id}::uuid
      AND (${participantIds ?? null}::uuid[] IS NULL OR p."id" = ANY (${participantIds ?? null}::uuid[]))`,
  );
  return rows.map((row) => {
    const earnedCents = centsFor(row.done, campaign);
    return { ...row, earnedCents, owedCents: Math.max(0, earnedCents - row.paidCents) };
  });
}
