import { z } from "zod";
import { found } from "@/lib/server/errors";
import { db } from "@/lib/server/runtime";
import { defineUseCase, inProject } from "@/lib/server/use-case";

/** Records that the person has read a version. */
export const readGuidelines = defineUseCase({
  permission: "project:view",
  input: inProject.extend({ version: z.int().min(1).max(1_000_000) }),
  async run({ user }, projectId_version): Promise<void> {
    found(await db().guidelines.findUnique({ where: { projectId_version } }));
    await db().guidelinesReading.createMany({
      data: { ...projectId_version, userId: user.id },
      skipDuplicates: true,
    });
  },
});
