import type { Db } from "@/lib/server/runtime";
import { accountsOf } from "./accounts-of";
import { takeBudgetTurn } from "./budget";

/** A line that is on no downloaded list has not been paid, and still needs its person's name. */
const unlistedOf = (userId: string) =>
  ({ participant: { userId }, exportedAt: null, forfeitedAt: null }) as const;

/** A fool may yet earn its bonus. No payout is recorded or downloaded from here until the transaction ends. */
export async function isOwedPay(tx: Db, userId: string): Promise<boolean> {
  const parts = await tx.participant.findMany({
    where: { userId },
    include: { campaign: true },
    orderBy: { campaignId: "asc" },
  });
  let owed = 0;
  for (const { id, campaign } of parts) {
    await takeBudgetTurn(tx, campaign.id);
    for (const { owedCents, held } of await accountsOf(tx, campaign, [id]))
      owed += owedCents + held.fool * campaign.foolCents;
  }
  const unlisted = { ...unlistedOf(userId), payout: { cancelledAt: null } };
  return owed > 0 || (await tx.payoutLine.count({ where: unlisted })) > 0;
}

export async function forfeitUnlistedPay(tx: Db, userId: string): Promise<void> {
  await tx.payoutLine.updateMany({ where: unlistedOf(userId), data: { forfeitedAt: new Date() } });
}
