import type { ArmSettings } from "@/lib/domain/experiments/grid";
import type { RunSettings } from "@/lib/domain/run-settings";
import { message } from "@/lib/messages/message";
import { AppError, invalidField } from "@/lib/server/errors";
import type { Run, RunKind, RunRubric } from "@/lib/server/generated/client";
import { type Db, takeTurn } from "@/lib/server/runtime";
import { currentCriteria } from "../rubrics/current-criteria";

type Rubrics = Pick<RunRubric, "rubricId" | "phenomena">[];

export type NewRun = RunSettings &
  Pick<Run, "projectId" | "releaseId" | "endpointId" | "judgeId"> &
  Partial<
    Pick<Run, "split" | "experimentId" | "strategy" | "variant" | "baselineId" | "budget" | "estimatedCost">
  > & {
    arm?: ArmSettings;
    kind?: RunKind;
    /** Another run's, to be judged as it was. Otherwise those now in use. */
    rubrics?: Rubrics;
    /** For outputs made elsewhere, which the caller then adds. It names a judge only if there are replies. */
    importedSystem?: string;
    importHash?: string;
  };

/** What the release must hold for a run of each kind to have any work. */
const needs = {
  noContext: {
    revision: { prompt_for_understanding: { not: null } },
    lacking: message("runs.errors.noQuestions"),
  },
  references: { revision: { reference: { isEmpty: false } }, lacking: message("runs.errors.noReferences") },
};

async function rubricsInUse(tx: Db, projectId: string): Promise<Rubrics> {
  const criteria = (await currentCriteria(tx, projectId)).filter(({ active }) => active);
  if (criteria.length === 0) throw new AppError("conflict", message("errors.criteriaNeeded"));
  return criteria.map(({ rubricId, phenomena }) => ({ rubricId, phenomena }));
}

/** The question is asked at temperature 0, so only the reply has several samples. */
async function insertPendingOutputs(
  tx: Db,
  { id, releaseId, kind, split }: Run,
  samples: number,
): Promise<void> {
  await tx.$executeRaw`
    INSERT INTO "Output" ("id", "runId", "revisionId", "half", "sample")
    SELECT gen_random_uuid(), ${id}::uuid, r."id", h."half"::"Half", s."sample"
    FROM "ReleaseItem" i JOIN "PairRevision" r ON r."id" = i."revisionId",
      LATERAL (VALUES ('understanding', r."prompt_for_understanding", 1),
                      ('generation', r."prompt_for_generation", ${samples}::int)) h ("half", "prompt", "samples"),
      generate_series(0, h."samples" - 1) s ("sample")
    WHERE i."releaseId" = ${releaseId}::uuid AND h."prompt" IS NOT NULL
      AND i."split" = coalesce(${split}::"Split", i."split")
      AND (h."half" = 'understanding' OR ${kind === "model"})`;
}

/** Each reference is one sample of its pair, whole from the start, so only its verdicts are pending. */
async function insertReferences(tx: Db, { id, releaseId, split }: Run): Promise<void> {
  await tx.$executeRaw`
    INSERT INTO "Output" ("id", "runId", "revisionId", "half", "sample", "status", "text")
    SELECT gen_random_uuid(), ${id}::uuid, r."id", 'generation', reference."number" - 1, 'complete', reference."text"
    FROM "ReleaseItem" i JOIN "PairRevision" r ON r."id" = i."revisionId",
      unnest(r."reference") WITH ORDINALITY reference ("text", "number")
    WHERE i."releaseId" = ${releaseId}::uuid AND r."prompt_for_generation" IS NOT NULL
      AND i."split" = coalesce(${split}::"Split", i."split")`;
  await insertPendingVerdicts(tx, id);
}

/** For a run whose replies are all there from the start. */
export async function insertPendingVerdicts(tx: Db, id: string): Promise<void> {
  await tx.$executeRaw`
    INSERT INTO "JudgeCall" ("id", "runId", "outputId", "rubricId")
    SELECT gen_random_uuid(), o."runId", o."id", rr."rubricId"
    FROM "Output" o JOIN "PairRevision" p ON p."id" = o."revisionId" JOIN "RunRubric" rr ON rr."runId" = o."runId"
    WHERE o."runId" = ${id}::uuid AND o."half" = 'generation' AND o."status" = 'complete'
      AND (cardinality(rr."phenomena") = 0 OR rr."phenomena" && p."phenomenon")`;
}

/** A run with its pending outputs or verdicts: its list of work, which survives a restart. */
export async function insertRun(tx: Db, { kind = "model", rubrics, ...data }: NewRun): Promise<Run> {
  const { projectId, releaseId } = data;
  await takeTurn(tx, `runs:${projectId}`);
  const covered = { releaseId, split: data.split ?? undefined };
  if (data.split && !(await tx.releaseItem.findFirst({ where: covered })))
    throw invalidField("split", message("experiments.errors.noPairs"));
  if (kind !== "model") {
    const { revision, lacking } = needs[kind];
    if (!(await tx.releaseItem.findFirst({ where: { ...covered, revision } })))
      throw new AppError("conflict", lacking);
  }
  const judged =
    kind !== "noContext" &&
    (!data.importedSystem || data.judgeId !== null) &&
    (await tx.releaseItem.findFirst({
      where: { ...covered, revision: { prompt_for_generation: { not: null } } },
    }));
  if (judged && !data.judgeId) throw invalidField("judgeId", message("errors.judgeNeeded"));

  const run = await tx.run.create({
    data: {
      ...data,
      kind,
      judgeId: judged ? data.judgeId : null,
      number: (await tx.run.count({ where: { projectId } })) + 1,
      rubrics: { createMany: { data: judged ? (rubrics ?? (await rubricsInUse(tx, projectId))) : [] } },
    },
  });
  if (data.importedSystem) return run;
  await (kind === "references"
    ? insertReferences(tx, run)
    : insertPendingOutputs(tx, run, data.arm?.samples ?? 1));
  return run;
}
