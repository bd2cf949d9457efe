// Summing a campaign's promises reads all its work, too slow for each lease. So a ceiling is kept: the last sum, with
// each promise since. While that leaves room, so does the truth. Only the sum itself ever refuses.
import type { PaidWork } from "@/lib/domain/campaign";
import type { Campaign } from "@/lib/server/generated/client";
import { type Db, db } from "@/lib/server/runtime";
import { promisedCents, takeBudgetTurn } from "./budget";

/** A fool whose verdict is withdrawn holds pay again without asking, so a ceiling is not trusted for long. */
const trustedMs = 60_000;

/** A try may earn a fool's bonus too. */
const ratesOf = (work: PaidWork): `${PaidWork | "fool"}Cents`[] =>
  work === "try" ? ["tryCents", "foolCents"] : [`${work}Cents`];

const centsOf = (campaign: Campaign, work: PaidWork): number =>
  ratesOf(work).reduce((sum, rate) => sum + campaign[rate], 0);

const trustedSince = (): Date => new Date(Date.now() - trustedMs);

/** Whether the budget has room for one more piece of work, which it then holds. */
export async function promisePay(tx: Db, campaignId: string, work: PaidWork): Promise<boolean> {
  await takeBudgetTurn(tx, campaignId);
  const raised = ['p."cents"', ...ratesOf(work).map((rate) => `c."${rate}"`)].join(" + ");
  const underCeiling = await tx.$executeRawUnsafe(
    `/* prepared */ UPDATE "PromiseCeiling" p SET "cents" = ${raised} FROM "Campaign" c
     WHERE p."campaignId" = $1::uuid AND c."id" = $1::uuid AND p."summedAt" > $2 AND ${raised} <= c."budgetCents"`,
    campaignId,
    trustedSince(),
  );
  if (underCeiling > 0) return true;
  const campaign = await tx.campaign.findUniqueOrThrow({ where: { id: campaignId } });
  if (campaign.budgetCents === null) return true;
  const ceiling = {
    cents: (await promisedCents(tx, campaign)) + centsOf(campaign, work),
    summedAt: new Date(),
  };
  await tx.promiseCeiling.upsert({
    where: { campaignId },
    create: { campaignId, ...ceiling },
    update: ceiling,
  });
  return ceiling.cents <= campaign.budgetCents;
}

export async function couldPay(campaign: Campaign, work: PaidWork): Promise<boolean> {
  if (campaign.budgetCents === null) return true;
  const room = campaign.budgetCents - centsOf(campaign, work);
  const where = { campaignId: campaign.id, summedAt: { gt: trustedSince() }, cents: { lte: room } };
  return (await db().promiseCeiling.count({ where })) > 0 || (await promisedCents(db(), campaign)) <= room;
}
