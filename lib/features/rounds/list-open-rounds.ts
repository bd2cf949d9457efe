import type { RoundMode } from "@/lib/domain/round";
import { db } from "@/lib/server/runtime";
import { defineUseCase, inProject } from "@/lib/server/use-case";

export const listOpenRounds = defineUseCase({
  permission: "rounds:play",
  input: inProject,
  run: (_, { projectId }): Promise<{ id: string; name: string; mode: RoundMode }[]> =>
    db().round.findMany({
      where: { projectId, closedAt: null },
      select: { id: true, name: true, mode: true },
      orderBy: { createdAt: "desc" },
    }),
});
