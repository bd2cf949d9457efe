import { z } from "zod";
import { found } from "@/lib/server/errors";
import { enqueueRun } from "@/lib/server/queue";
import { takeTurn, transaction } from "@/lib/server/runtime";
import { defineUseCase, inProject } from "@/lib/server/use-case";

/** Makes the calls that failed or were never made. No answered call is made again. */
export const retryRun = defineUseCase({
  permission: "project:manage",
  input: inProject.extend({ runId: z.uuid() }),
  async run(_, { projectId, runId }): Promise<void> {
    await transaction(async (tx) => {
      found(await tx.run.findUnique({ where: { id: runId, projectId } }));
      await takeTurn(tx, `run:${runId}`);
      // Dropping the hold makes the next worker read the endpoints afresh, with any mended key.
      await tx.$executeRaw`
        UPDATE "Run" SET "status" = 'running', "problem" = NULL, "finishedAt" = NULL, "heldBy" = NULL, "heldUntil" = NULL
        WHERE "id" = ${runId}::uuid AND "status" <> 'running'`;
      const again = {
        where: { runId, status: "failed" },
        data: { status: "pending", finishedAt: null },
      } as const;
      await tx.output.updateMany(again);
      await tx.judgeCall.updateMany(again);
    });
    await enqueueRun(runId);
  },
});
