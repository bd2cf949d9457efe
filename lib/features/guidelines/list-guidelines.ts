import { db } from "@/lib/server/runtime";
import { defineUseCase, inProject } from "@/lib/server/use-case";

export type GuidelinesRow = { version: number; text: string; createdAt: Date };

/** Newest first. */
export const listGuidelines = defineUseCase({
  permission: "project:view",
  input: inProject,
  run: (_, { projectId }): Promise<GuidelinesRow[]> =>
    db().guidelines.findMany({
      where: { projectId },
      omit: { projectId: true },
      orderBy: { version: "desc" },
    }),
});
