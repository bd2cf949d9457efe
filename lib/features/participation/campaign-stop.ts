import type { PaidWork } from "@/lib/domain/campaign";
import type { Stop } from "@/lib/domain/task";
import type { Catalogue } from "@/lib/messages/catalogue";
import { message } from "@/lib/messages/message";
import { found } from "@/lib/server/errors";
import type { Db } from "@/lib/server/runtime";
import { newestGuidelines } from "../guidelines/newest-guidelines";
import { accountsOf } from "../pay/accounts-of";
import { promisedCents, takeBudgetTurn } from "../pay/budget";
import type { Taking } from "./participant-of";

/** The overview says what a participant can do next. */
export function stopBecause(reason: keyof Catalogue["participation"]["stopped"]): Stop {
  return { reason: message(`participation.stopped.${reason}`), page: "" };
}

/** What keeps a participant from all work. */
export async function campaignStop(tx: Db, { campaign, userId, ...taking }: Taking): Promise<Stop | null> {
  if (taking.qualified === false) return stopBecause("screenedOut");
  if (taking.finishedAt) return stopBecause("finished");
  if (campaign.state !== "open") return stopBecause(campaign.state);
  if (!taking.qualified) return stopBecause("starting");
  const guidelines = await newestGuidelines(tx, campaign.projectId, userId);
  return guidelines && !guidelines.read ? stopBecause("guidelines") : null;
}

/** How many more pieces the cap allows, beyond those done and in hand. */
export async function roomUnderCap(tx: Db, { id, campaign }: Taking, work: PaidWork): Promise<number> {
  const { done, held } = found((await accountsOf(tx, campaign, [id]))[0]);
  return Math.max(0, campaign[`${work}Cap`] - done[work] - held[work]);
}

/**
 * What keeps a participant from one more piece of work. Where it returns null inside a transaction
 * that has the person's turn, the cap and the budget hold that piece until the transaction ends.
 */
export async function limitStop(tx: Db, taking: Taking, work: PaidWork): Promise<Stop | null> {
  if (taking.campaign[`${work}Cap`] === 0) return stopBecause("notOffered");
  if ((await roomUnderCap(tx, taking, work)) === 0) return stopBecause("cap");
  if (taking.campaign.budgetCents === null) return null;
  await takeBudgetTurn(tx, taking.campaignId);
  const campaign = await tx.campaign.findUniqueOrThrow({ where: { id: taking.campaignId } });
  const cents = campaign[`${work}Cents`] + (work === "try" ? campaign.foolCents : 0);
  const affordable =
    campaign.budgetCents === null || (await promisedCents(tx, campaign)) + cents <= campaign.budgetCents;
  return affordable ? null : stopBecause("budget");
}
