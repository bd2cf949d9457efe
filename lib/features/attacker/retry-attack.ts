import { z } from "zod";
import { found } from "@/lib/server/errors";
import { db } from "@/lib/server/runtime";
import { defineUseCase, inProject } from "@/lib/server/use-case";
import { retryJob } from "../jobs/retry-job";

export const retryAttack = defineUseCase({
  permission: "project:manage",
  input: inProject.extend({ attackId: z.uuid() }),
  async run(_, { projectId, attackId: id }): Promise<void> {
    found(await db().attack.findUnique({ where: { id, projectId } }));
    await retryJob({ kind: "attack", id });
  },
});
