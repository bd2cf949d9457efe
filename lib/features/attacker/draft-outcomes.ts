import { type AttackRate, type DraftOutcome, draftOutcomes } from "@/lib/domain/attack";
import { errorRateOf } from "@/lib/domain/error-rate";
import { Prisma } from "@/lib/server/generated/client";
import { db } from "@/lib/server/runtime";

/** A draft `d` of round `k`, with its answer `w`, the revision `r` that was asked, its pair `p` and that pair's wording now, `latest`. */
export const fromDrafts = Prisma.sql`
  FROM "AttackDraft" d JOIN "Attack" k ON k."id" = d."attackId" LEFT JOIN "AttackAnswer" w ON w."draftId" = d."id"
    LEFT JOIN "PairRevision" r ON r."id" = d."revisionId" LEFT JOIN "Pair" p ON p."id" = r."pairId"
    LEFT JOIN "PairRevision" latest ON latest."pairId" = p."id" AND latest."current"`;

/**
 * A `DraftOutcome`, read afresh each time, since a vote can be withdrawn. An admin's word confirms nothing,
 * and nor does people's approval of a question other than the one that the target answered.
 */
export const outcomeOfDraft = Prisma.sql`CASE
  WHEN d."status" = 'failed' THEN 'draftFailed'
  WHEN d."fate" = 'unreadable' THEN 'unreadableDraft'
  WHEN d."fate" = 'repeat' THEN 'repeat'
  WHEN w."status" IS NULL OR w."status" = 'pending' THEN 'waiting'
  WHEN w."status" = 'failed' THEN 'failed'
  WHEN w."choice" IS NULL THEN 'unreadable'
  WHEN w."choice" = r."answer" THEN 'caught'
  WHEN p."status" = 'rejected' OR (r."context", r."prompt_for_understanding", r."options", r."answer")
    IS DISTINCT FROM (latest."context", latest."prompt_for_understanding", latest."options", latest."answer") THEN 'overturned'
  WHEN p."status" = 'accepted' AND p."decidedBy" IN ('validators', 'linguist') THEN 'confirmed'
  ELSE 'unverified' END`;

export async function rateOfAttacks(attackIds: string[]): Promise<AttackRate> {
  const rows = await db().$queryRaw<{ outcome: DraftOutcome; count: number }[]>`
    SELECT ${outcomeOfDraft} AS "outcome", count(*)::int AS "count" ${fromDrafts}
    WHERE k."id" = ANY (${attackIds}::uuid[]) GROUP BY 1`;
  const tally = Object.fromEntries(
    draftOutcomes.map((outcome) => [outcome, rows.find((row) => row.outcome === outcome)?.count ?? 0]),
  ) as Record<DraftOutcome, number>;
  return { ...tally, ...errorRateOf(tally) };
}

/** Whether the revision `r` is in this language, or a variety of it. */
export const inLanguage = (language: string): Prisma.Sql =>
  Prisma.sql`lower(split_part(r."language", '-', 1)) = ${language}`;
