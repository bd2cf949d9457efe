import { z } from "zod";
import { criterionApplies } from "@/lib/domain/rubric";
import { found } from "@/lib/server/errors";
import { db } from "@/lib/server/runtime";
import { defineUseCase, inProject } from "@/lib/server/use-case";
import { runCriteria } from "../runs/run-criteria";

export type Undrawn = { criterion: string; replies: number };

/** For each criterion, how many replies a top-up could still draw. */
export const countUndrawn = defineUseCase({
  permission: "project:manage",
  input: inProject.extend({ sampleId: z.uuid() }),
  async run(_, { projectId, sampleId }): Promise<Undrawn[]> {
    const { runs } = found(
      await db().anchorSample.findUnique({ where: { id: sampleId, projectId }, include: { runs: true } }),
    );
    const groups: { phenomenon: string[]; replies: number }[] = [];
    for (const { runId } of runs) {
      const ofRun = await db().$queryRaw<typeof groups>`
        SELECT p."phenomenon", count(*)::int AS "replies"
        FROM "Output" o JOIN "PairRevision" p ON p."id" = o."revisionId"
        WHERE o."runId" = ${runId}::uuid AND o."half" = 'generation' AND o."status" = 'complete'
          AND NOT EXISTS (SELECT FROM "Anchor" a WHERE a."sampleId" = ${sampleId}::uuid AND a."outputId" = o."id")
          AND NOT EXISTS (SELECT FROM "TuningPair" t WHERE t."pairId" = p."pairId")
        GROUP BY 1`;
      groups.push(...ofRun);
    }
    return (await runCriteria(db(), found(runs[0]).runId)).map(({ name, phenomena }) => ({
      criterion: name,
      replies: groups.reduce(
        (sum, { phenomenon, replies }) => sum + (criterionApplies(phenomena, phenomenon) ? replies : 0),
        0,
      ),
    }));
  },
});
