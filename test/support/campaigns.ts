import { randomBytes } from "node:crypto";
import { createCampaign } from "@/lib/features/campaigns/create-campaign";
import { arriveFromProlific } from "@/lib/features/participation/arrive-from-prolific";
import { getParticipation } from "@/lib/features/participation/get-participation";
import { signInByReturnKey } from "@/lib/features/participation/return-key";
import { db } from "@/lib/server/runtime";
import type { Lab } from "./people";

export const hex = (): string => randomBytes(12).toString("hex");

/** From Prolific, with the quality rules left off, since tests answer at once. */
export async function openCampaign(lab: Lab, terms = {}) {
  const { campaignId } = await createCampaign(lab.admin, {
    projectId: lab.projectId,
    name: hex(),
    entry: "prolific",
    completionCode: "DONE1",
    consent: "I agree.",
    enforceRules: false,
    ...terms,
  });
  const { code } = await db().campaign.findUniqueOrThrow({ where: { id: campaignId } });
  return { ...lab, campaignId, code };
}

export function arrivalAt({ code }, changes = {}) {
  const ids = { prolificPid: hex(), studyId: "study1", sessionId: hex() };
  return { code, consent: true as const, ...ids, browserSecret: hex() + hex(), ...changes };
}

/** Serves as the actor of a use case. */
export async function arrive(campaign, changes = {}) {
  const arrival = arrivalAt(campaign, changes);
  const { key } = await arriveFromProlific(null, arrival);
  return { ...(await signInByReturnKey(null, { key })), prolificPid: arrival.prolificPid };
}

export async function participation({ projectId }: Lab, person) {
  return (await getParticipation(person, { projectId })).participation;
}
