import { z } from "zod";
import { linkToken } from "@/lib/domain/account";
import { found } from "@/lib/server/errors";
import type { Campaign } from "@/lib/server/generated/client";
import { db } from "@/lib/server/runtime";
import { defineUseCase } from "@/lib/server/use-case";
import { type Door, doorOf } from "./enrol";
import { type Offer, offerOf } from "./offer-of";

export type CampaignDescription = Offer & { entry: Campaign["entry"]; door: Door };

export const atCampaignLink = z.object({ code: linkToken });

export async function campaignAt(code: string, entry?: "link" | "prolific"): Promise<Campaign> {
  const where = { code, entry: entry ?? { not: "invite" as const }, project: { simulated: false } };
  return found(await db().campaign.findFirst({ where }));
}

/** What anyone with the link sees before they join. */
export const describeCampaign = defineUseCase({
  permission: "public",
  input: atCampaignLink,
  async run(_, { code }): Promise<CampaignDescription> {
    const campaign = await campaignAt(code);
    return { ...offerOf(campaign), entry: campaign.entry, door: await doorOf(db(), campaign) };
  },
});
