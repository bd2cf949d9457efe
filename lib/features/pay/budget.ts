import type { Rates } from "@/lib/domain/campaign";
import { centsFor } from "@/lib/domain/money";
import { type Db, takeTurn } from "@/lib/server/runtime";
import { type Account, accountsOf } from "./accounts-of";

/** Whatever promises money takes this turn, after its person's turn and before any task's lock. */
export function takeBudgetTurn(tx: Db, campaignId: string): Promise<void> {
  return takeTurn(tx, `budget:${campaignId}`);
}

/** What has been earned or paid, and what the work in hand may yet earn. */
export function promisedIn(accounts: Account[], rates: Rates): number {
  return accounts.reduce(
    (sum, { earnedCents, paidCents, held }) => sum + Math.max(paidCents, earnedCents + centsFor(held, rates)),
    0,
  );
}

export async function promisedCents(tx: Db, campaign: Rates & { id: string }): Promise<number> {
  return promisedIn(await accountsOf(tx, campaign), campaign);
}
