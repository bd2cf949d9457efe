import { type PaidWork, paidWork } from "@/lib/domain/campaign";
import type { Campaign } from "@/lib/server/generated/client";

/** The terms that a participant is shown. They leave out the codes and the budget. */
export type Offer = Pick<Campaign, "name" | "consent" | "languages" | "currency" | "foolCents"> & {
  work: { work: PaidWork; cap: number; cents: number }[];
};

export function offerOf(campaign: Campaign): Offer {
  const { name, consent, languages, currency, foolCents } = campaign;
  const work = paidWork.map((work) => ({
    work,
    cap: campaign[`${work}Cap`],
    cents: campaign[`${work}Cents`],
  }));
  return { name, consent, languages, currency, foolCents, work: work.filter(({ cap }) => cap > 0) };
}
