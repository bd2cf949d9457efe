import type { DialogueFormat } from "@/lib/formats/dialogue/read-dialogue";
import { db } from "@/lib/server/runtime";
import { defineUseCase, inProject } from "@/lib/server/use-case";
import { type ProjectRules, rulesOf } from "./project-rules";
import { newestScreening, type ScreeningView } from "./screening-view";

export type SourceRow = {
  id: string;
  credit: string;
  licence: string;
  format: DialogueFormat | "game";
  turnCount: number;
  foundCount: number;
};

export type Mining = ProjectRules & { sources: SourceRow[]; screening: ScreeningView | null };

export const getMining = defineUseCase({
  permission: "project:manage",
  input: inProject,
  run: async (_, { projectId }): Promise<Mining> => ({
    ...(await rulesOf(db(), projectId)),
    sources: await db().dialogueSource.findMany({
      where: { projectId, hash: { not: null } },
      select: { id: true, credit: true, licence: true, format: true, turnCount: true, foundCount: true },
      orderBy: { createdAt: "desc" },
    }),
    screening: await newestScreening(projectId),
  }),
});
