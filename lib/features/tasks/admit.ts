import type { Stop } from "@/lib/domain/task";
import { message } from "@/lib/messages/message";
import { AppError, found } from "@/lib/server/errors";
import type { Project, Standing } from "@/lib/server/generated/client";
import { Prisma } from "@/lib/server/generated/client";
import { queryPrepared } from "@/lib/server/prepared";
import type { Db } from "@/lib/server/runtime";
import { campaignStop } from "../participation/campaign-stop";
import { governs, type Taking } from "../participation/participant-of";

export type Member = { project: Project; userId: string };

export type Admission = {
  /** Why the person gets no new work. An answer to a task in hand is stored regardless. */
  stop: Stop | null;
  inGoodStanding: boolean;
  /** The campaign whose caps, budget and languages apply to them. */
  taking: Taking | null;
};

type Known = { standing: Pick<Standing, "state" | "note"> | null; guidelinesUnread: boolean } & (
  | Taking
  | { id: null }
);

/** A campaign has no say in a linguist's work, for which `paid` is false. */
export async function admission(tx: Db, { project, userId }: Member, paid = true): Promise<Admission> {
  const [known] = await queryPrepared<Known>(
    tx,
    Prisma.sql`
    SELECT newest.*,
      (SELECT to_json(s) FROM "Standing" s WHERE "projectId" = ${project.id}::uuid AND "userId" = ${userId}::uuid) AS "standing",
      (SELECT NOT EXISTS (SELECT FROM "GuidelinesReading" r WHERE r."userId" = ${userId}::uuid AND r."projectId" = g."projectId" AND r."version" = g."version")
       FROM "Guidelines" g WHERE g."projectId" = ${project.id}::uuid ORDER BY g."version" DESC LIMIT 1) IS TRUE AS "guidelinesUnread"
    FROM (SELECT) person LEFT JOIN (
      SELECT p.*, to_json(c) AS "campaign" FROM "Participant" p, LATERAL (SELECT * FROM "Campaign" WHERE "id" = p."campaignId" OFFSET 0) c
      WHERE p."userId" = ${userId}::uuid AND c."projectId" = ${project.id}::uuid ORDER BY p."joinedAt" DESC LIMIT 1) newest ON true`,
  );
  const { standing, guidelinesUnread, ...part } = found(known);
  const newest =
    paid && part.id
      ? { ...part, campaign: { ...part.campaign, createdAt: new Date(part.campaign.createdAt) } }
      : null;
  const taking = governs(newest) ? newest : null;
  if (!standing || standing.state === "active") {
    return { stop: taking && campaignStop(taking, guidelinesUnread), inGoodStanding: true, taking };
  }
  // The rule is not named, since it would tell which tasks were gold.
  const reason = message(`quality.stopped.${standing.state}`, { note: standing.note || "none" });
  return { stop: taking ? { reason, page: "" } : { reason }, inGoodStanding: false, taking };
}

/** For work that needs no lease. */
export async function requireAdmitted(tx: Db, member: Member, paid = true): Promise<Taking | null> {
  const { stop, taking } = await admission(tx, member, paid);
  if (stop) throw new AppError("forbidden", stop.reason);
  return taking;
}
