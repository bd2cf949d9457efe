import { z } from "zod";
import { found } from "@/lib/server/errors";
import { db } from "@/lib/server/runtime";
import { defineUseCase, inProject } from "@/lib/server/use-case";

/** Nothing of a cancelled import is stored. One that has ended stays as it is. */
export const cancelImport = defineUseCase({
  permission: "project:manage",
  input: inProject.extend({ importId: z.uuid() }),
  async run(_, { projectId, importId: id }): Promise<void> {
    found(await db().import.findUnique({ where: { id, projectId }, select: { id: true } }));
    await db().import.updateMany({ where: { id, status: "running" }, data: { status: "cancelled" } });
  },
});
