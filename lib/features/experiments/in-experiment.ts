import { z } from "zod";
import { found } from "@/lib/server/errors";
import type { Prisma } from "@/lib/server/generated/client";
import { db } from "@/lib/server/runtime";
import { inProject } from "@/lib/server/use-case";

export const inExperiment = inProject.extend({ experimentId: z.uuid() });

const include = {
  chooser: true,
  runs: { include: { endpoint: true, judge: true }, orderBy: { number: "asc" } },
} as const;

/** With its endpoints' keys, so never return one from a use case. */
export type StoredExperiment = Prisma.ExperimentGetPayload<{ include: typeof include }>;

export async function findExperiment({
  projectId,
  experimentId,
}: z.output<typeof inExperiment>): Promise<StoredExperiment> {
  return found(await db().experiment.findUnique({ where: { id: experimentId, projectId }, include }));
}
