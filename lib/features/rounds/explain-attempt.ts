import { z } from "zod";
import { optionalText } from "@/lib/domain/text";
import { notFound } from "@/lib/server/errors";
import { db } from "@/lib/server/runtime";
import { defineUseCase, inProject } from "@/lib/server/use-case";

/** A writer's account of why their own attempt works. It can be given after the round has closed. */
export const explainAttempt = defineUseCase({
  permission: "rounds:play",
  input: inProject.extend({ attemptId: z.uuid(), explanation: optionalText() }),
  async run({ user }, { projectId, attemptId, explanation }): Promise<void> {
    const where = { id: attemptId, writerId: user.id, round: { projectId } };
    if ((await db().attempt.updateMany({ where, data: { explanation } })).count === 0) throw notFound();
  },
});
