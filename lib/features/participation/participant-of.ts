import type { Campaign, Participant } from "@/lib/server/generated/client";
import { Prisma } from "@/lib/server/generated/client";
import { queryPrepared } from "@/lib/server/prepared";
import type { Db } from "@/lib/server/runtime";

export type Taking = Participant & { campaign: Campaign };

/** The person's part in their newest campaign of the project, over or not. */
export async function participantOf(tx: Db, projectId: string, userId: string): Promise<Taking | null> {
  const [row] = await queryPrepared<Taking>(
    tx,
    Prisma.sql`
    SELECT p.*, to_json(c) AS "campaign" FROM "Participant" p JOIN "Campaign" c ON c."id" = p."campaignId"
    WHERE p."userId" = ${userId}::uuid AND c."projectId" = ${projectId}::uuid ORDER BY p."joinedAt" DESC LIMIT 1`,
  );
  return row ? { ...row, campaign: { ...row.campaign, createdAt: new Date(row.campaign.createdAt) } } : null;
}

export function isOver({ finishedAt, qualified, campaign }: Taking): boolean {
  return finishedAt !== null || qualified === false || campaign.state === "closed";
}

/** A guest has only what their campaign offers. Anyone else goes back to ordinary work when their part is over. */
export function governs(taking: Taking | null): taking is Taking {
  return taking !== null && (taking.guest || !isOver(taking));
}
