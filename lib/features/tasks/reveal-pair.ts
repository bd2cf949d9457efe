import { z } from "zod";
import type { ValidateView } from "@/lib/domain/task";
import { message } from "@/lib/messages/message";
import { invalidField, notFound } from "@/lib/server/errors";
import { Prisma } from "@/lib/server/generated/client";
import { queryPrepared } from "@/lib/server/prepared";
import { type Db, transaction } from "@/lib/server/runtime";
import { defineUseCase, inProject } from "@/lib/server/use-case";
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

/** Takes a validator's answer and only then shows the key. The first answer stands for good. */
export const revealPair = defineUseCase({
  permission: "tasks:validate",
  input: inProject.extend({ assignmentId: z.uuid(), answer: z.int().min(0) }),
  run: ({ user }, { projectId, assignmentId, answer }): Promise<ValidateView> =>
    transaction(async (tx) => {
      const work = await lockWork(tx, projectId, user.id, assignmentId);
      if (work.task.kind !== "validate" || !work.task.revision) throw notFound();
      const last = work.task.revision.options.length - 1;
      if (answer > last) throw invalidField("answer", message("forms.answerOutOfRange", { answer, last }));
      const blindAnswer = work.blindAnswer ?? answer;
      await queryPrepared(
        tx,
        Prisma.sql` UPDATE "Assignment" SET "blindAnswer" = ${blindAnswer} WHERE "id" = ${assignmentId}::uuid`,
      );
      if (!work.task.open && work.blindAnswer === null) {
        await barFromNewerRevision(tx, user.id, work.task.revision.pairId);
      }
      return validate.view(tx, { ...work, blindAnswer });
    }),
});
