import type { Campaign, Participant } from "@/lib/server/generated/client";
import type { Db } from "@/lib/server/runtime";

export type Taking = Participant & { campaign: Campaign };

/** The person's part in their newest campaign of the project, over or not. */
export function participantOf(tx: Db, projectId: string, userId: string): Promise<Taking | null> {
  return tx.participant.findFirst({
    where: { userId, campaign: { projectId } },
    include: { campaign: true },
    orderBy: { joinedAt: "desc" },
  });
}

export function isOver({ finishedAt, qualified, campaign }: Taking): boolean {
  return finishedAt !== null || qualified === false || campaign.state === "closed";
}

/** A guest has only what their campaign offers. Anyone else goes back to ordinary work when their part is over. */
export function governs(taking: Taking | null): taking is Taking {
  return taking !== null && (taking.guest || !isOver(taking));
}
