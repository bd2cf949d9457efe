import { z } from "zod";
import { found } from "@/lib/server/errors";
import { db } from "@/lib/server/runtime";
import { defineUseCase, inProject } from "@/lib/server/use-case";
import { cancelJob } from "../jobs/cancel-job";

export const cancelAttack = defineUseCase({
  permission: "project:manage",
  input: inProject.extend({ attackId: z.uuid() }),
  async run(_, { projectId, attackId: id }): Promise<void> {
    found(await db().attack.findUnique({ where: { id, projectId } }));
    await cancelJob({ kind: "attack", id });
  },
});
