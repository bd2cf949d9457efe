import { z } from "zod";
import type { ValidateView } from "@/lib/domain/task";
import { validationPosition } from "@/lib/domain/validation-position";
import { type Message, message } from "@/lib/messages/message";
import { AppError, found, invalidField, notFound } from "@/lib/server/errors";
import { type Db, transaction } from "@/lib/server/runtime";
import { defineUseCase, inProject } from "@/lib/server/use-case";
import { explanationOf } from "../gold/explanation-of";
import { takePersonsTurn } from "../tasks/persons-turn";
import { participantOf, type Taking } from "./participant-of";
import { dueTraining, settleQualification, type TrainingItem, trainingView } from "./training";

const atItem = inProject.extend({ itemId: z.uuid() });

/** Only the item that is due, or one already begun, so nobody can look ahead. */
async function itemFor(
  tx: Db,
  projectId: string,
  userId: string,
  goldId: string,
): Promise<[Taking, TrainingItem]> {
  await takePersonsTurn(tx, userId);
  const taking = found(await participantOf(tx, projectId, userId));
  const gold = found(
    await tx.gold.findUnique({ where: { id: goldId, projectId }, include: { revision: true } }),
  );
  const answer =
    (await tx.trainingAnswer.findUnique({ where: { userId_goldId: { userId, goldId } } })) ?? undefined;
  if (!answer && (await dueTraining(tx, taking))?.item.id !== goldId) throw notFound();
  return [taking, { ...gold, answer }];
}

export const revealTraining = defineUseCase({
  permission: "tasks:validate",
  input: atItem.extend({ answer: z.int().min(0) }),
  run: ({ user }, { projectId, itemId, answer }): Promise<ValidateView> =>
    transaction(async (tx) => {
      const [, item] = await itemFor(tx, projectId, user.id, itemId);
      const last = item.revision.options.length - 1;
      if (answer > last) throw invalidField("answer", message("forms.answerOutOfRange", { answer, last }));
      item.answer ??= await tx.trainingAnswer.create({
        data: { goldId: itemId, userId: user.id, blindAnswer: answer },
      });
      return trainingView(item);
    }),
});

export type Feedback = { correct: boolean; good: boolean; missedKey: boolean; explanation: Message };

/** The first verdict stands. Only practice gives feedback. */
export const answerTraining = defineUseCase({
  permission: "tasks:validate",
  input: atItem.extend({ natural: z.boolean(), halvesMatch: z.boolean() }),
  run: ({ user }, { projectId, itemId, ...verdict }): Promise<{ feedback: Feedback | null }> =>
    transaction(async (tx) => {
      const [taking, item] = await itemFor(tx, projectId, user.id, itemId);
      const { answer, good, revision } = item;
      if (!answer) throw new AppError("conflict", message("errors.answerFirst"));
      const sound =
        validationPosition({ ...verdict, answer: answer.blindAnswer }, revision.answer) === "sound";
      const correct = answer.correct ?? sound === good;
      await tx.trainingAnswer.update({
        where: { userId_goldId: { userId: user.id, goldId: itemId } },
        data: { correct },
      });
      await settleQualification(tx, taking);
      const feedback = {
        correct,
        good,
        missedKey: answer.blindAnswer !== revision.answer,
        explanation: explanationOf(item),
      };
      return { feedback: item.use === "practice" ? feedback : null };
    }),
});
