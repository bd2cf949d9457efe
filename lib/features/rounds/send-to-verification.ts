import { randomUUID } from "node:crypto";
import { type RoundMode, writersLabel } from "@/lib/domain/round";
import type { Project } from "@/lib/server/generated/client";
import { type Db, takeTurn } from "@/lib/server/runtime";
import { type Choice, chooseControls, type Fool } from "./choose-controls";

type Change = { taskId: string; places: number; barred: string[] };

/** Gives controls that are in use more places, and bars those who have come to know them since. */
async function updateControls(tx: Db, project: Project, fools: Fool[], choices: Choice[]): Promise<void> {
  const borrowed = await tx.control.findMany({
    where: { sourcePairId: { in: fools.map(({ revision }) => revision.pairId) } },
  });
  const changes: Change[] = [
    ...choices.flatMap(({ taskId, control }) =>
      taskId ? [{ taskId, places: project.reviewers, barred: control.seenBy }] : [],
    ),
    // A fool's writer is about to get its situation's references, in their own hard item.
    ...borrowed.map(({ taskId, sourcePairId }) => ({
      taskId,
      places: 0,
      barred: fools
        .filter(({ revision }) => revision.pairId === sourcePairId)
        .map(({ writerId }) => writerId),
    })),
  ];
  if (changes.length === 0) return;
  // In the order in which a claim locks tasks.
  await tx.$executeRaw`
    SELECT FROM "Task" WHERE "id" = ANY (${changes.map(({ taskId }) => taskId)}::uuid[])
    ORDER BY "position" FOR NO KEY UPDATE`;
  for (const { taskId, places, barred } of changes) {
    await tx.$executeRaw`
      UPDATE "Task" t SET "needed" = "needed" + ${places}, "open" = "open" OR ${places > 0}, "barred" = ARRAY(
        SELECT unnest(t."barred") UNION
        (SELECT unnest(${barred}::uuid[]) EXCEPT
         SELECT "userId" FROM "Assignment" WHERE "taskId" = t."id" AND "state" = 'submitted'))
      WHERE "id" = ${taskId}::uuid`;
  }
}

/**
 * A round's fools all have one label, so verifiers could learn to give it to everything. Each fool
 * therefore brings a control of the opposite label, which looks just the same to them.
 */
export async function sendToVerification(
  tx: Db,
  project: Project,
  mode: RoundMode,
  fools: Fool[],
): Promise<void> {
  await takeTurn(tx, `controls:${project.id}`);
  const choices = await chooseControls(tx, project, mode, fools);
  await updateControls(tx, project, fools, choices);

  const placed = choices.map((choice) => ({ ...choice, id: choice.taskId ?? randomUUID() }));
  const fresh = placed.filter(({ taskId }) => taskId === null);
  const task = { projectId: project.id, kind: "verify", needed: project.reviewers } as const;
  await tx.task.createMany({
    data: [
      ...fresh.map(({ id, fool, control: { revisionId, seenBy } }) => ({
        ...task,
        id,
        revisionId,
        barred: [...new Set([fool.writerId, ...seenBy])],
      })),
      ...fools.map(({ id, revision, writerId }) => ({
        ...task,
        revisionId: revision.id,
        attemptId: id,
        barred: [writerId],
      })),
    ],
  });
  await tx.control.createMany({
    data: fresh.map(({ id, control: { hash, text, options, answer, sourcePairId } }) => ({
      taskId: id,
      hash,
      text,
      options,
      answer,
      sourcePairId,
      fits: !writersLabel(mode),
    })),
  });
  await tx.$executeRaw`
    UPDATE "Attempt" a SET "controlId" = link."control"
    FROM unnest(${placed.map(({ fool }) => fool.id)}::uuid[], ${placed.map(({ id }) => id)}::uuid[]) link ("fool", "control")
    WHERE a."id" = link."fool"`;
}
