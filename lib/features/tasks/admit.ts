import type { Stop } from "@/lib/domain/task";
import { message } from "@/lib/messages/message";
import { AppError } from "@/lib/server/errors";
import type { Project } from "@/lib/server/generated/client";
import type { Db } from "@/lib/server/runtime";

export type Member = { project: Project; userId: string };

/** Why the person gets no new work, if they get none. An answer to a task in hand is stored regardless. */
export async function stopFor(tx: Db, { project, userId }: Member): Promise<Stop | null> {
  const standing = await tx.standing.findUnique({
    where: { projectId_userId: { projectId: project.id, userId } },
  });
  if (!standing || standing.state === "active") return null;
  // The rule is not named, since it would tell which tasks were gold.
  const note = standing.note || "none";
  return { reason: message(`quality.stopped.${standing.state}`, { note }) };
}

/** For work that needs no lease, such as writing. */
export async function requireAdmitted(tx: Db, member: Member): Promise<void> {
  const stop = await stopFor(tx, member);
  if (stop) throw new AppError("forbidden", stop.reason);
}
