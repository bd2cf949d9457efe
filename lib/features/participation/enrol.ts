import { message } from "@/lib/messages/message";
import { audit } from "@/lib/server/audit";
import { AppError } from "@/lib/server/errors";
import type { Campaign, Participant } from "@/lib/server/generated/client";
import type { Db } from "@/lib/server/runtime";
import { promisedCents, takeBudgetTurn } from "../pay/budget";
import { takePersonsTurn } from "../tasks/persons-turn";
import { isOver, participantOf } from "./participant-of";

export type Door = "open" | "paused" | "closed" | "full";

export async function doorOf(tx: Db, campaign: Campaign): Promise<Door> {
  const { id: campaignId, state, places, budgetCents } = campaign;
  if (state !== "open") return state;
  // Someone who failed the test gives their place up.
  const inside = await tx.participant.count({
    where: { campaignId, OR: [{ qualified: true }, { qualified: null }] },
  });
  if (places !== null && inside >= places) return "full";
  const rates = [campaign.writeCents, campaign.validateCents, campaign.tryCents, campaign.verifyCents];
  const least = Math.min(...rates.filter((cents) => cents > 0));
  const spent =
    budgetCents !== null &&
    Number.isFinite(least) &&
    (await promisedCents(tx, campaign)) + least > budgetCents;
  return spent ? "full" : "open";
}

const refuse = (reason: Exclude<Door, "open"> | "staff" | "removed" | "busy"): AppError =>
  new AppError("conflict", message(`participation.refused.${reason}`));

type Arrival = Partial<
  Pick<Participant, "prolificPid" | "prolificHash" | "studyId" | "sessionId" | "browserHash">
>;

/** Makes a person an annotator and a participant. Returns false where they were one already. */
export async function enrol(
  tx: Db,
  campaignId: string,
  userId: string,
  arrival: Arrival = {},
): Promise<boolean> {
  await takePersonsTurn(tx, userId);
  await takeBudgetTurn(tx, campaignId);
  if (await tx.participant.findUnique({ where: { campaignId_userId: { campaignId, userId } } })) return false;
  const campaign = await tx.campaign.findUniqueOrThrow({ where: { id: campaignId } });
  const { projectId } = campaign;
  const door = await doorOf(tx, campaign);
  if (door !== "open") throw refuse(door);

  const memberships = await tx.membership.findMany({ where: { projectId, userId } });
  const held = memberships.filter(({ removedAt }) => !removedAt);
  // They can see the gold.
  if (held.some(({ role }) => role !== "annotator")) throw refuse("staff");
  const rejected = await tx.standing.count({ where: { projectId, userId, state: "rejected" } });
  if (rejected > 0 || (memberships.length > 0 && held.length === 0)) throw refuse("removed");
  const earlier = await participantOf(tx, projectId, userId);
  if (earlier && !isOver(earlier)) throw refuse("busy");

  if (held.length === 0) await tx.membership.create({ data: { projectId, userId, role: "annotator" } });
  await tx.participant.create({
    data: { ...arrival, campaignId, userId, guest: earlier?.guest ?? held.length === 0 },
  });
  await audit(tx, { action: "campaign.joined", actorId: userId, projectId, details: { campaignId } });
  return true;
}
