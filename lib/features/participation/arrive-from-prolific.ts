import { createHmac, randomUUID } from "node:crypto";
import { z } from "zod";
import { prolificIds as ids, prolificId } from "@/lib/domain/campaign";
import { message } from "@/lib/messages/message";
import { derivedKey } from "@/lib/server/encryption";
import { AppError } from "@/lib/server/errors";
import type { Campaign } from "@/lib/server/generated/client";
import { type Db, db, takeTurn, transaction } from "@/lib/server/runtime";
import { sha256 } from "@/lib/server/sha256";
import { defineUseCase } from "@/lib/server/use-case";
import { atCampaignLink, campaignAt } from "./describe-campaign";
import { enrol } from "./enrol";
import { recordConsent } from "./give-consent";
import { joining, spendArrival } from "./join-campaign";
import { fromProlific, returnKeyOf } from "./return-key";

const browserSecret = z.string().min(32).max(200);

type Arrival = z.infer<typeof ids> & { browserHash: string | null };

const idTaken = (): AppError => new AppError("conflict", message("participation.refused.pidTaken"));

const hashOf = (projectId: string, prolificPid: string): string =>
  createHmac("sha256", derivedKey("prolific ids")).update(`${projectId} ${prolificPid}`).digest("base64url");

/** An id is one person in a project. A second account could validate its own pairs, or shed a rejection. */
async function holderOf(tx: Db, { projectId }: Campaign, prolificPid: string): Promise<string | undefined> {
  await takeTurn(tx, `prolific:${projectId}:${prolificPid}`);
  const OR = [{ prolificPid }, { prolificHash: hashOf(projectId, prolificPid) }];
  return (await tx.participant.findFirst({ where: { OR, campaign: { projectId } } }))?.userId;
}

async function admit(
  tx: Db,
  campaign: Campaign,
  userId: string,
  arrival: Arrival,
  languages: string[],
): Promise<void> {
  const prolificHash = hashOf(campaign.projectId, arrival.prolificPid);
  if (await enrol(tx, campaign.id, userId, { ...arrival, prolificHash }))
    await recordConsent(tx, campaign.projectId, userId, languages);
}

/**
 * Makes an account for a new Prolific id, and returns the key that signs in to it. The ids in the
 * address prove nothing, so a known one is let in only with the secret of the browser that first brought it.
 */
export const arriveFromProlific = defineUseCase({
  permission: "public",
  input: joining.extend({ ...ids.shape, browserSecret }),
  async run(
    _,
    { code, languages, browserSecret, consent: __, ...arrival },
  ): Promise<{ projectId: string; key: string }> {
    const campaign = await campaignAt(code, "prolific");
    await spendArrival(campaign);
    const { prolificPid } = arrival;
    const browserHash = sha256(browserSecret);
    return transaction(async (tx) => {
      const holder = await holderOf(tx, campaign, prolificPid);
      const user = holder
        ? await tx.user.findFirst({
            where: { ...fromProlific, id: holder, participations: { some: { prolificPid, browserHash } } },
          })
        : await tx.user.create({
            data: { name: `Prolific ${prolificPid}`, email: `${randomUUID()}@prolific.invalid` },
          });
      if (!user) throw idTaken();
      await admit(tx, campaign, user.id, { ...arrival, browserHash }, languages);
      return { projectId: campaign.projectId, key: returnKeyOf(user) };
    });
  },
});

/** For someone who is still signed in from an earlier study of the project. */
export const arriveAgainFromProlific = defineUseCase({
  permission: "signedIn",
  input: joining.extend(ids.shape),
  async run({ user }, { code, languages, consent: _, ...arrival }): Promise<{ projectId: string }> {
    const campaign = await campaignAt(code, "prolific");
    return transaction(async (tx) => {
      if ((await holderOf(tx, campaign, arrival.prolificPid)) !== user.id) throw idTaken();
      await admit(tx, campaign, user.id, { ...arrival, browserHash: null }, languages);
      return { projectId: campaign.projectId };
    });
  },
});

/** How the person who is signed in stands to a campaign's link: in it already, known to its project by this id, or neither. */
export const recogniseArrival = defineUseCase({
  permission: "signedIn",
  input: atCampaignLink.extend({ prolificPid: prolificId.optional() }),
  async run(
    { user },
    { code, prolificPid },
  ): Promise<{ name: string; known: boolean; joinedProjectId: string | null }> {
    const { id, projectId } = await campaignAt(code);
    const mine = await db().participant.findMany({
      where: { userId: user.id, prolificPid, campaign: { projectId } },
    });
    const joined = mine.some(({ campaignId }) => campaignId === id);
    return { name: user.name, known: mine.length > 0, joinedProjectId: joined ? projectId : null };
  },
});
