import type { Db } from "@/lib/server/runtime";

/** `waiting` pairs are still being validated, and `asked` ones are being written. A rejected pair frees its place. */
export type TargetProgress = { phenomenon: string; language: string } & Record<
  "pairs" | "accepted" | "waiting" | "asked",
  number
>;

export function targetProgress(tx: Db, campaignId: string): Promise<TargetProgress[]> {
  return tx.$queryRaw<TargetProgress[]>`
    SELECT t."phenomenon", t."language", t."pairs",
      count(*) FILTER (WHERE r."status" = 'accepted')::int AS "accepted",
      count(*) FILTER (WHERE r."status" IN ('pending', 'disputed'))::int AS "waiting",
      count(*) FILTER (WHERE b."pairId" IS NULL AND b."expiresAt" > now())::int AS "asked"
    FROM "CampaignTarget" t
      LEFT JOIN ("Brief" b JOIN "Participant" p ON p."id" = b."participantId")
        ON p."campaignId" = t."campaignId" AND b."phenomenon" = t."phenomenon" AND b."language" = t."language"
      LEFT JOIN "Pair" r ON r."id" = b."pairId"
    WHERE t."campaignId" = ${campaignId}::uuid
    GROUP BY 1, 2, 3 ORDER BY 2, 1`;
}
