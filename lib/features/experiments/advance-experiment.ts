import { z } from "zod";
import { db } from "@/lib/server/runtime";
import { defineUseCase } from "@/lib/server/use-case";
import { advanceRun } from "../runs/advance-run";

/** A turn at each arm that no worker holds, so that the command line needs no worker. */
export const advanceExperiment = defineUseCase({
  permission: "system",
  input: z.object({ experimentId: z.uuid() }),
  async run(_, { experimentId }): Promise<void> {
    const runs = await db().run.findMany({
      where: { experimentId, status: "running" },
      orderBy: { number: "asc" },
    });
    for (const { id: runId } of runs)
      await advanceRun("system", { runId, stop: new AbortController().signal });
  },
});
