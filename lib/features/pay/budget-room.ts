// Summing a campaign's promises reads all its work, which is too slow for each lease, and makes people take turns.
// So a sum also tells how many more of the dearest pieces of work the budget is sure to have room for. Those are
// promised by tickets from a sequence, for which nobody waits. Only a sum ever refuses.
import { type PaidWork, paidWork } from "@/lib/domain/campaign";
import { type Campaign, Prisma } from "@/lib/server/generated/client";
import { queryPrepared } from "@/lib/server/prepared";
import { type Db, db } from "@/lib/server/runtime";
import { promisedCents, takeBudgetTurn } from "./budget";

/** A sum is made afresh now and then, so that nothing that it could not foresee goes unseen for long. */
const isFresh = Prisma.sql`"summedAt" > now() - interval '1 minute'`;

/** A try may earn a fool's bonus too. */
const centsOf = (campaign: Campaign, work: PaidWork): number =>
  campaign[`${work}Cents`] + (work === "try" ? campaign.foolCents : 0);

/** Its lock makes the next sum wait until this promise can be seen. */
async function takeTicket(tx: Db, campaignId: string): Promise<boolean> {
  const taken = await queryPrepared(
    tx,
    Prisma.sql`
    SELECT FROM "BudgetRoom" WHERE "campaignId" = ${campaignId}::uuid AND ${isFresh} AND (SELECT nextval('"budget_tickets"')) <= "lastTicket"
    FOR KEY SHARE SKIP LOCKED`,
  );
  return taken.length > 0;
}

/** Waits for the promises made by ticket, and allows no more. The caller has the budget's turn. */
export async function withdrawTickets(tx: Db, campaignId: string): Promise<void> {
  await tx.budgetRoom.deleteMany({ where: { campaignId } });
}

/** Whether the budget has room for one more piece of work, which it then holds. */
export async function promisePay(tx: Db, campaignId: string, work: PaidWork): Promise<boolean> {
  if (await takeTicket(tx, campaignId)) return true;
  await takeBudgetTurn(tx, campaignId);
  // Whoever had the turn before may have made a new sum.
  if (await takeTicket(tx, campaignId)) return true;
  await withdrawTickets(tx, campaignId);
  const campaign = await tx.campaign.findUniqueOrThrow({ where: { id: campaignId } });
  if (campaign.budgetCents === null) return true;
  const left = campaign.budgetCents - (await promisedCents(tx, campaign)) - centsOf(campaign, work);
  if (left < 0) return false;
  const offered = paidWork.filter((each) => campaign[`${each}Cap`] > 0);
  // An overturned fool holds pay again, with no ticket, if its verdict is withdrawn.
  const overturned = await tx.attempt.count({ where: { participant: { campaignId }, confirmed: false } });
  const tickets = Math.floor(
    (left - overturned * campaign.foolCents) / Math.max(1, ...offered.map((each) => centsOf(campaign, each))),
  );
  await tx.$executeRaw`INSERT INTO "BudgetRoom" VALUES (${campaignId}::uuid, nextval('"budget_tickets"') + ${Math.max(0, tickets)}::int, now())`;
  return true;
}

export async function couldPay(campaign: Campaign, work: PaidWork): Promise<boolean> {
  if (campaign.budgetCents === null) return true;
  const ticketsLeft = await db().$executeRaw`
    SELECT FROM "BudgetRoom" WHERE "campaignId" = ${campaign.id}::uuid AND ${isFresh} AND (SELECT last_value FROM "budget_tickets") < "lastTicket"`;
  return (
    ticketsLeft > 0 || (await promisedCents(db(), campaign)) + centsOf(campaign, work) <= campaign.budgetCents
  );
}
