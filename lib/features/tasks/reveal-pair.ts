import { z } from "zod";
import { limits } from "@/lib/domain/limits";
import type { ValidateView } from "@/lib/domain/task";
import { message } from "@/lib/messages/message";
import { invalidField, notFound } from "@/lib/server/errors";
import { queryPrepared } from "@/lib/server/prepared";
import { type Db, db, transaction } from "@/lib/server/runtime";
import { defineUseCase, inProject } from "@/lib/server/use-case";
import { type Work, workColumns } from "./kinds/kind";
import { validate } from "./kinds/validate";
import { lockWork } from "./lock-work";

/** The pair may have been edited since this person got it, and its old key gives the new one away. */
async function barFromNewerRevision(tx: Db, userId: string, pairId: string): Promise<void> {
  await tx.task.updateMany({
    where: {
      kind: "validate",
      open: true,
      revision: { pairId },
      assignments: { none: { userId, OR: [{ blindAnswer: { not: null } }, { state: "submitted" }] } },
    },
    data: { barred: { push: userId } },
  });
}

type Revealing = { projectId: string; userId: string; assignmentId: string; answer: number };

/** The usual case, a first answer to an open task in hand, takes one statement. Otherwise this does nothing. */
async function storeIfUsual({
  projectId,
  userId,
  assignmentId,
  answer,
}: Revealing): Promise<Work | undefined> {
  const [work] = await queryPrepared<Work>(
    db(),
    `WITH t AS (
       SELECT * FROM "Task" t WHERE "id" = (SELECT "taskId" FROM "Assignment" WHERE "id" = $1::uuid AND "userId" = $2::uuid AND "state" = 'leased')
         AND "projectId" = $3::uuid AND "kind" = 'validate' AND "open"
         AND $4::int < (SELECT cardinality("options") FROM "PairRevision" WHERE "id" = t."revisionId")
       FOR NO KEY UPDATE
     ), a AS (
       UPDATE "Assignment" SET "blindAnswer" = $4::int WHERE "id" = $1::uuid AND "blindAnswer" IS NULL AND EXISTS (SELECT FROM t) RETURNING *)
     SELECT ${workColumns} FROM a, t`,
    assignmentId,
    userId,
    projectId,
    Math.min(answer, limits.options),
  );
  return work;
}

function store({ projectId, userId, assignmentId, answer }: Revealing): Promise<Work> {
  return transaction(async (tx) => {
    const work = await lockWork(tx, projectId, userId, assignmentId);
    if (work.task.kind !== "validate" || !work.task.revision) throw notFound();
    const last = work.task.revision.options.length - 1;
    if (answer > last) throw invalidField("answer", message("forms.answerOutOfRange", { answer, last }));
    const blindAnswer = work.blindAnswer ?? answer;
    await tx.assignment.update({ where: { id: assignmentId }, data: { blindAnswer } });
    if (!work.task.open && work.blindAnswer === null)
      await barFromNewerRevision(tx, userId, work.task.revision.pairId);
    return { ...work, blindAnswer };
  });
}

/** Takes a validator's answer and only then shows the key. The first answer stands for good. */
export const revealPair = defineUseCase({
  permission: "tasks:validate",
  input: inProject.extend({ assignmentId: z.uuid(), answer: z.int().min(0) }),
  async run({ user }, input): Promise<ValidateView> {
    const revealing = { ...input, userId: user.id };
    return validate.view(db(), (await storeIfUsual(revealing)) ?? (await store(revealing)));
  },
});
