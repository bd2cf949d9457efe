import type { PairContent } from "@/lib/domain/pair";
import { db } from "@/lib/server/runtime";
import { defineUseCase, inProject } from "@/lib/server/use-case";

export type PhenomenonView = {
  name: string;
  guideline: string;
  example: PairContent | null;
  offered: boolean;
};

export const listPhenomena = defineUseCase({
  permission: "project:view",
  input: inProject,
  async run(_, { projectId }): Promise<PhenomenonView[]> {
    const rows = await db().phenomenon.findMany({
      where: { projectId },
      select: { name: true, guideline: true, example: true, offered: true },
      orderBy: { position: "asc" },
    });
    return rows.map((row) => ({ ...row, example: row.example as PairContent | null }));
  },
});
