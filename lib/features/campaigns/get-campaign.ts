import type { CampaignTerms } from "@/lib/domain/campaign";
import { hourlyCents } from "@/lib/domain/money";
import { type Page, pagedByPlace, pageOfAll } from "@/lib/domain/paging";
import { found } from "@/lib/server/errors";
import type { Campaign, GoldUse } from "@/lib/server/generated/client";
import { db, runtime } from "@/lib/server/runtime";
import { defineUseCase } from "@/lib/server/use-case";
import { promisedIn } from "../pay/budget";
import { type PayRow, payRows } from "../pay/pay-rows";
import { inCampaign } from "./in-campaign";
import { type TargetProgress, targetProgress } from "./target-progress";
import { termsOf } from "./terms-of";

export type PayoutRow = {
  id: string;
  number: number;
  createdAt: Date;
  cancelled: boolean;
  people: number;
  cents: number;
  studyIds: string[];
};

export type ParticipantRow = PayRow & { hourlyCents: number | null };

export type CampaignDetail = Pick<Campaign, "id" | "state"> & {
  terms: CampaignTerms;
  /** Whole where the public address is set, and otherwise a path. Null where people join by invitation. */
  url: string | null;
  /** Uses for which one of its languages has no gold. */
  missingGold: { use: GoldUse; language: string }[];
  pairs: { written: number; accepted: number };
  targets: TargetProgress[];
  money: Record<"promisedCents" | "earnedCents" | "paidCents" | "owedCents" | "withheldCents", number> & {
    /** Over the people in good standing who have worked. */
    medianHourlyCents: number | null;
    timed: number;
  };
  participants: Page<ParticipantRow>;
  payouts: PayoutRow[];
};

const prolificQuery = "?PROLIFIC_PID={{%PROLIFIC_PID%}}&STUDY_ID={{%STUDY_ID%}}&SESSION_ID={{%SESSION_ID%}}";

function urlOf({ entry, code }: Campaign): string | null {
  if (entry === "invite") return null;
  return `${runtime().config.publicUrl ?? ""}/join/${code}${entry === "prolific" ? prolificQuery : ""}`;
}

function moneyOf(campaign: Campaign, rows: ParticipantRow[]): CampaignDetail["money"] {
  const sum = (rows: PayRow[], name: "earnedCents" | "paidCents" | "owedCents"): number =>
    rows.reduce((total, row) => total + row[name], 0);
  const active = rows.filter(({ standing }) => standing === "active");
  const hourly = active.flatMap((row) => row.hourlyCents ?? []).sort((a, b) => a - b);
  const [low, high] = [hourly[(hourly.length - 1) >> 1], hourly[hourly.length >> 1]];
  return {
    promisedCents: promisedIn(rows, campaign),
    earnedCents: sum(rows, "earnedCents"),
    paidCents: sum(rows, "paidCents"),
    owedCents: sum(active, "owedCents"),
    withheldCents: sum(rows, "owedCents") - sum(active, "owedCents"),
    medianHourlyCents: low === undefined || high === undefined ? null : Math.round((low + high) / 2),
    timed: hourly.length,
  };
}

async function missingGold({
  projectId,
  languages,
  practiceItems,
  testItems,
  validateCap,
}: Campaign): Promise<CampaignDetail["missingGold"]> {
  const gold = await db().gold.findMany({
    where: { projectId, kind: "validate", retiredAt: null },
    select: { use: true, revision: { select: { language: true } } },
  });
  const needs = [
    ["practice", practiceItems],
    ["qualification", testItems],
    ["hidden", validateCap],
  ] as const;
  return needs
    .flatMap(([use, count]) => (count > 0 ? languages.map((language) => ({ use, language })) : []))
    .filter(
      ({ use, language }) => !gold.some((row) => row.use === use && row.revision.language === language),
    );
}

function payoutsOf(campaignId: string): Promise<PayoutRow[]> {
  return db().$queryRaw<PayoutRow[]>`
    SELECT o."id", o."number", o."createdAt", o."cancelledAt" IS NOT NULL AS "cancelled", count(*)::int AS "people",
      sum(l."cents")::float8 AS "cents", array_remove(array_agg(DISTINCT p."studyId"), NULL) AS "studyIds"
    FROM "Payout" o JOIN "PayoutLine" l ON l."payoutId" = o."id" JOIN "Participant" p ON p."id" = l."participantId"
    WHERE o."campaignId" = ${campaignId}::uuid AND l."forfeitedAt" IS NULL GROUP BY o."id" ORDER BY o."number" DESC`;
}

export const getCampaign = defineUseCase({
  permission: "project:manage",
  input: inCampaign.extend({ ...pagedByPlace }),
  async run(_, { projectId, campaignId, page, cursor }): Promise<CampaignDetail> {
    const campaign = found(await db().campaign.findUnique({ where: { id: campaignId, projectId } }));
    const rows = (await payRows(db(), campaign)).map((row) => {
      const base = row.stage === "finished" ? campaign.baseCents : 0;
      return { ...row, hourlyCents: hourlyCents(row.earnedCents + base, row.milliseconds) };
    });

    const accepted = await db().brief.count({
      where: { participant: { campaignId }, pair: { status: "accepted" } },
    });
    return {
      id: campaignId,
      state: campaign.state,
      terms: await termsOf(db(), campaign),
      url: urlOf(campaign),
      missingGold: await missingGold(campaign),
      pairs: { written: rows.reduce((sum, { done }) => sum + done.write, 0), accepted },
      targets: await targetProgress(db(), campaignId),
      money: moneyOf(campaign, rows),
      participants: pageOfAll(rows, { page, cursor }),
      payouts: await payoutsOf(campaignId),
    };
  },
});
