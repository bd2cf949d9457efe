import { z } from "zod";
import { message } from "@/lib/messages/message";
import { AppError, found } from "@/lib/server/errors";
import { db } from "@/lib/server/runtime";
import { defineUseCase, inProject } from "@/lib/server/use-case";
import { retryJob } from "../jobs/retry-job";

/** Only the newest goes on, since a later one may have taken over the rest of its candidates. */
export const retryScreening = defineUseCase({
  permission: "project:manage",
  input: inProject.extend({ screeningId: z.uuid() }),
  async run(_, { projectId, screeningId: id }): Promise<void> {
    const { createdAt } = found(await db().screening.findUnique({ where: { id, projectId } }));
    if (await db().screening.count({ where: { projectId, createdAt: { gt: createdAt } } })) {
      throw new AppError("conflict", message("mining.errors.changed"));
    }
    await retryJob({ kind: "screening", id });
  },
});
