// A large simulated project, stored in bulk.
import { runSettings } from "@/lib/domain/run-settings";
import { simulateAnchors } from "@/lib/features/demo/simulate-anchors";
import { insertCast } from "@/lib/features/demo/simulated-cast";
import { insertProject } from "@/lib/features/projects/insert-project";
import { insertRelease } from "@/lib/features/releases/insert-release";
import { insertRun, type NewRun } from "@/lib/features/runs/insert-run";
import { type Db, db, transaction } from "@/lib/server/runtime";

/** `companions` adds a run of the references, and a control for the first model. */
export type Shape = { pairs: number; models: number; companions: boolean };

export type Filled = {
  actor: { userId: string; sessionVersion: number };
  projectId: string;
  runId: string;
  ratings: number;
};

/** Each with its task to validate. */
export async function insertNumberedPairs(
  tx: Db,
  projectId: string,
  from: number,
  count: number,
): Promise<void> {
  await tx.$executeRaw`SET LOCAL enable_seqscan = off`;
  await tx.$executeRaw`
    WITH pairs AS (
      INSERT INTO "Pair" ("id", "projectId", "source", "originHash")
      SELECT gen_random_uuid(), ${projectId}::uuid, 'import', n FROM generate_series(${from}::int, ${from + count - 1}::int) n
      RETURNING "id", "originHash" AS n
    ), revisions AS (
      INSERT INTO "PairRevision" ("id", "pairId", "number", "hash", "context", "prompt_for_understanding", "options", "answer",
        "prompt_for_generation", "reference", "phenomenon", "language", "fingerprint")
      SELECT gen_random_uuid(), "id", 1, n, repeat('Situation ' || n || '. ', 12), 'What is meant?', '{Both,Neither,That,This}', 0,
        'Reply.', ARRAY['Reference ' || n], ARRAY['phenomenon ' || n::int % 11], 'en', '{}' FROM pairs
      RETURNING "id"
    )
    INSERT INTO "Task" ("id", "projectId", "kind", "revisionId", "barred", "needed")
    SELECT gen_random_uuid(), ${projectId}::uuid, 'validate', "id", '{}', 2 FROM revisions`;
  await tx.$executeRaw`SET LOCAL enable_seqscan = on`;
}

async function insertFinishedRun(tx: Db, data: NewRun): Promise<string> {
  const { id, judgeId } = await insertRun(tx, data);
  await tx.$executeRaw`
    UPDATE "Output" SET "status" = 'complete', "rotation" = floor(random() * 4), "choice" = (random() < 0.2)::int,
      "text" = 'Reply ' || "id", "sent" = repeat(md5("id"::text), 16), "finishedAt" = now()
    WHERE "runId" = ${id}::uuid AND "status" = 'pending'`;
  await tx.judgeCall.deleteMany({ where: { runId: id } });
  await tx.$executeRaw`
    INSERT INTO "JudgeCall" ("id", "runId", "outputId", "rubricId", "status")
    SELECT gen_random_uuid(), o."runId", o."id", rr."rubricId", 'complete'
    FROM "Output" o JOIN "RunRubric" rr ON rr."runId" = o."runId" AND cardinality(rr."phenomena") = 0
    WHERE o."runId" = ${id}::uuid AND o."half" = 'generation'`;
  await tx.$executeRaw`
    INSERT INTO "Rating" ("criterion", "rubricVersion", "rater", "raterKind", "score", "outputId", "rubricId", "judgeCallId")
    SELECT c."name", '1', ${judgeId}, 'judge', 5 - floor(random() ^ 4 * 5), j."outputId", j."rubricId", j."id"
    FROM "JudgeCall" j JOIN "Rubric" b ON b."id" = j."rubricId" JOIN "Criterion" c ON c."id" = b."criterionId"
    WHERE j."runId" = ${id}::uuid ORDER BY j."outputId"`;
  await tx.run.update({ where: { id }, data: { status: "finished", finishedAt: new Date() } });
  return id;
}

/** Each pair has two validators' answers and four criteria, and 500 replies are anchors. */
export async function fillProject({ pairs, models, companions }: Shape): Promise<Filled> {
  const filled = await transaction(async (tx) => {
    const { id: userId, sessionVersion } = await tx.user.create({
      data: { name: "Admin", email: "admin@example.org" },
    });
    const project = await insertProject(tx, { name: "Large", simulated: true, userId, roles: ["admin"] });
    const projectId = project.id;
    const cast = await insertCast(tx, projectId);
    await insertNumberedPairs(tx, projectId, 0, pairs);
    await tx.$executeRaw`
      INSERT INTO "Assignment" ("id", "taskId", "userId", "state", "counted", "blindAnswer", "expiresAt", "submittedAt")
      SELECT gen_random_uuid(), t."id", validator, 'submitted', true, (random() < 0.05)::int, now(), now()
      FROM "Task" t, unnest(${cast.annotators.slice(0, 2)}::uuid[]) validator`;
    await tx.pair.updateMany({ data: { status: "accepted", decidedBy: "validators" } });
    await tx.$executeRaw`ANALYZE`;
    const { id: releaseId } = await insertRelease(tx, projectId, "Large");
    const run = {
      ...runSettings.parse({}),
      projectId,
      releaseId,
      judgeId: cast.judge.id,
      endpointId: cast.judge.id,
    };
    const runIds: string[] = [];
    for (let model = 0; model < models; model++) runIds.push(await insertFinishedRun(tx, run));
    if (companions) {
      runIds.push(await insertFinishedRun(tx, { ...run, kind: "references", endpointId: null }));
      await insertFinishedRun(tx, { ...run, kind: "noContext" });
    }
    await tx.$executeRaw`ANALYZE`;
    await simulateAnchors(tx, projectId, runIds, cast);
    return { actor: { userId, sessionVersion }, projectId, runId: runIds[0] ?? "" };
  }, 60);
  await db().$executeRaw`VACUUM ANALYZE`;
  await db().$executeRaw`CHECKPOINT`;
  return { ...filled, ratings: await db().rating.count({ where: { raterKind: "judge" } }) };
}
