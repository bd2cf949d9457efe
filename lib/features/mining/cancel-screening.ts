import { z } from "zod";
import { found } from "@/lib/server/errors";
import { db } from "@/lib/server/runtime";
import { defineUseCase, inProject } from "@/lib/server/use-case";
import { cancelJob } from "../jobs/cancel-job";

export const cancelScreening = defineUseCase({
  permission: "project:manage",
  input: inProject.extend({ screeningId: z.uuid() }),
  async run(_, { projectId, screeningId: id }): Promise<void> {
    found(await db().screening.findUnique({ where: { id, projectId } }));
    await cancelJob({ kind: "screening", id });
  },
});
