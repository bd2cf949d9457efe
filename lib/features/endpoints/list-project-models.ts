import { db } from "@/lib/server/runtime";
import { defineUseCase, inProject } from "@/lib/server/use-case";

export type ModelChoice = { id: string; name: string; model: string };

/** The endpoints that this project may use: simulated ones in a demo, and real ones anywhere else. */
export const listProjectModels = defineUseCase({
  permission: "project:manage",
  input: inProject,
  run: ({ project }): Promise<ModelChoice[]> =>
    db().endpoint.findMany({
      where: { simulated: project.simulated },
      select: { id: true, name: true, model: true },
      orderBy: { name: "asc" },
    }),
});
