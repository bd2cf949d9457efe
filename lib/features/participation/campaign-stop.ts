import type { PaidWork } from "@/lib/domain/campaign";
import type { Stop } from "@/lib/domain/task";
import type { Catalogue } from "@/lib/messages/catalogue";
import { message } from "@/lib/messages/message";
import { found } from "@/lib/server/errors";
import type { Db } from "@/lib/server/runtime";
import { db } from "@/lib/server/runtime";
import { accountsOf } from "../pay/accounts-of";
import { couldPay, promisePay } from "../pay/budget-room";
import type { Taking } from "./participant-of";

/** The overview says what a participant can do next. */
export function stopBecause(reason: keyof Catalogue["participation"]["stopped"]): Stop {
  return { reason: message(`participation.stopped.${reason}`), page: "" };
}

/** What keeps a participant from all work. */
export function campaignStop({ campaign, ...taking }: Taking, guidelinesUnread: boolean): Stop | null {
  if (taking.qualified === false) return stopBecause("screenedOut");
  if (taking.finishedAt) return stopBecause("finished");
  if (campaign.state !== "open") return stopBecause(campaign.state);
  if (!taking.qualified) return stopBecause("starting");
  return guidelinesUnread ? stopBecause("guidelines") : null;
}

/** How many more pieces the cap allows, beyond those done and in hand. */
export async function roomUnderCap(tx: Db, { id, campaign }: Taking, work: PaidWork): Promise<number> {
  const { done, held } = found((await accountsOf(tx, campaign, [id]))[0]);
  return Math.max(0, campaign[`${work}Cap`] - done[work] - held[work]);
}

function capStop({ campaign }: Taking, work: PaidWork, room: number): Stop | null {
  if (campaign[`${work}Cap`] === 0) return stopBecause("notOffered");
  return room === 0 ? stopBecause("cap") : null;
}

/**
 * What keeps a participant from one more piece of work. Call it in a transaction that has the person's turn: where
 * it returns null, the cap and the budget hold that piece until the transaction ends. `room` is that under the cap.
 */
export async function limitStop(tx: Db, taking: Taking, work: PaidWork, room?: number): Promise<Stop | null> {
  const stop = capStop(taking, work, room ?? (await roomUnderCap(tx, taking, work)));
  if (stop || taking.campaign.budgetCents === null) return stop;
  return (await promisePay(tx, taking.campaignId, work)) ? null : stopBecause("budget");
}

/** The same for a page to show. It holds nothing. */
export async function limitNow(taking: Taking, work: PaidWork): Promise<Stop | null> {
  const stop = capStop(taking, work, await roomUnderCap(db(), taking, work));
  return stop ?? ((await couldPay(taking.campaign, work)) ? null : stopBecause("budget"));
}
