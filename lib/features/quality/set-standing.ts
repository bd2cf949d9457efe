import { z } from "zod";
import { optionalText } from "@/lib/domain/text";
import { message } from "@/lib/messages/message";
import { audit } from "@/lib/server/audit";
import { AppError, notFound } from "@/lib/server/errors";
import { type Project, StandingState } from "@/lib/server/generated/client";
import { type Db, transaction } from "@/lib/server/runtime";
import { defineUseCase, inProject } from "@/lib/server/use-case";
import { takeReviewTurn } from "../pairs/close-review";
import { endLeases } from "../tasks/end-leases";
import { takePersonsTurn } from "../tasks/persons-turn";
import { recount } from "../tasks/recount";

/** How many answers were set aside or count again, and how many of their tasks are now open. */
export type Recounted = { answers: number; openTasks: number };

async function setAside(tx: Db, project: Project, userId: string, aside: boolean): Promise<Recounted> {
  const theirs = aside ? { userId, counted: true } : { userId, setAside: true };
  const where = { projectId: project.id, assignments: { some: theirs } };
  await tx.$executeRaw`
    SELECT FROM "Task" t WHERE t."projectId" = ${project.id}::uuid
      AND t."id" IN (SELECT "taskId" FROM "Assignment" WHERE "userId" = ${userId}::uuid AND ("counted" OR "setAside"))
    ORDER BY t."position" FOR NO KEY UPDATE`;
  const tasks = await tx.task.findMany({ where, include: { revision: true }, orderBy: { position: "asc" } });
  await tx.assignment.updateMany({
    where: { ...theirs, task: { projectId: project.id } },
    data: { counted: !aside, setAside: aside },
  });
  let openTasks = 0;
  for (const task of tasks) openTasks += Number((await recount(tx, project, task)) && !task.goldId);
  return { answers: tasks.length, openTasks };
}

/**
 * Pauses a person, rejects them, or lets them go on. A rejected person's answers are kept but stop
 * counting, and whatever they decided is decided afresh. Any other standing makes them count again.
 */
export const setStanding = defineUseCase({
  permission: "project:manage",
  input: inProject.extend({
    userId: z.uuid(),
    state: z.enum(StandingState),
    /** The person is shown this. */
    note: optionalText(1000).default(""),
  }),
  run: ({ user, project }, { projectId, userId, state, note }): Promise<Recounted> =>
    transaction(async (tx) => {
      await takeReviewTurn(tx, projectId);
      await takePersonsTurn(tx, userId);
      const person = { projectId, userId };
      const memberships = await tx.membership.findMany({ where: person });
      if (memberships.length === 0) throw notFound();
      if (state !== "active" && memberships.some(({ role, removedAt }) => role === "admin" && !removedAt)) {
        throw new AppError("conflict", message("quality.adminStands"));
      }
      const before = await tx.standing.findUnique({ where: { projectId_userId: person } });
      const unchanged = { answers: 0, openTasks: 0 };
      if ((before?.state ?? "active") === state) return unchanged;

      const standing = { state, note, rule: null, changedAt: new Date() };
      await tx.standing.upsert({
        where: { projectId_userId: person },
        create: { ...person, ...standing },
        update: standing,
      });
      const counting = state === "rejected" || before?.state === "rejected";
      const recounted = counting ? await setAside(tx, project, userId, state === "rejected") : unchanged;
      if (state !== "active") await endLeases(tx, userId, { projectId });
      const details = { userId, state, ...recounted };
      await audit(tx, { action: "person.standingSet", actorId: user.id, projectId, details });
      return recounted;
    }),
});
