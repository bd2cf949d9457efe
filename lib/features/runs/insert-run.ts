import type { RunSettings } from "@/lib/domain/run-settings";
import { message } from "@/lib/messages/message";
import { AppError, invalidField } from "@/lib/server/errors";
import type { Run } from "@/lib/server/generated/client";
import { type Db, takeTurn } from "@/lib/server/runtime";
import { currentCriteria } from "../rubrics/current-criteria";

export type NewRun = RunSettings & Pick<Run, "projectId" | "releaseId" | "endpointId" | "judgeId">;

/** A run with one pending output for each half of each pair: its list of work, which survives a restart. */
export async function insertRun(tx: Db, data: NewRun): Promise<Run> {
  const { projectId, releaseId } = data;
  await takeTurn(tx, `runs:${projectId}`);
  const generates = await tx.releaseItem.findFirst({
    where: { releaseId, revision: { prompt_for_generation: { not: null } } },
  });
  const criteria = generates ? (await currentCriteria(tx, projectId)).filter(({ active }) => active) : [];
  if (generates && !data.judgeId) throw invalidField("judgeId", message("errors.judgeNeeded"));
  if (generates && criteria.length === 0) throw new AppError("conflict", message("errors.criteriaNeeded"));

  const run = await tx.run.create({
    data: {
      ...data,
      judgeId: generates ? data.judgeId : null,
      number: (await tx.run.count({ where: { projectId } })) + 1,
      rubrics: { createMany: { data: criteria.map(({ rubricId, phenomena }) => ({ rubricId, phenomena })) } },
    },
  });
  await tx.$executeRaw`
    INSERT INTO "Output" ("id", "runId", "revisionId", "half")
    SELECT gen_random_uuid(), ${run.id}::uuid, r."id", h."half"::"Half"
    FROM "ReleaseItem" i JOIN "PairRevision" r ON r."id" = i."revisionId",
      LATERAL (VALUES ('understanding', r."prompt_for_understanding"),
                      ('generation', r."prompt_for_generation")) h ("half", "prompt")
    WHERE i."releaseId" = ${releaseId}::uuid AND h."prompt" IS NOT NULL`;
  return run;
}
