import type { Stop } from "@/lib/domain/task";
import { message } from "@/lib/messages/message";
import { AppError, found } from "@/lib/server/errors";
import type { Project, Standing } from "@/lib/server/generated/client";
import { Prisma } from "@/lib/server/generated/client";
import { queryPrepared } from "@/lib/server/prepared";
import type { Db } from "@/lib/server/runtime";
import { campaignStop } from "../participation/campaign-stop";
import { governs, participantOf, type Taking } from "../participation/participant-of";

export type Member = { project: Project; userId: string };

export type Admission = {
  /** Why the person gets no new work. An answer to a task in hand is stored regardless. */
  stop: Stop | null;
  inGoodStanding: boolean;
  /** The campaign whose caps, budget and languages apply to them. */
  taking: Taking | null;
};

/** A campaign has no say in a linguist's work, for which `paid` is false. */
export async function admission(tx: Db, { project, userId }: Member, paid = true): Promise<Admission> {
  const [known] = await queryPrepared<{
    standing: Pick<Standing, "state" | "note"> | null;
    hasJoined: boolean;
  }>(
    tx,
    Prisma.sql`
    SELECT (SELECT to_json(s) FROM "Standing" s WHERE "projectId" = ${project.id}::uuid AND "userId" = ${userId}::uuid) AS "standing",
      EXISTS (SELECT FROM "Participant" WHERE "userId" = ${userId}::uuid) AS "hasJoined"`,
  );
  const { standing, hasJoined } = found(known);
  const newest = paid && hasJoined ? await participantOf(tx, project.id, userId) : null;
  const taking = governs(newest) ? newest : null;
  if (!standing || standing.state === "active") {
    return { stop: taking && (await campaignStop(tx, taking)), inGoodStanding: true, taking };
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
