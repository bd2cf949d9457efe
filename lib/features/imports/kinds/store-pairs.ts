import { Prisma } from "@/lib/server/generated/client";
import { queryPrepared } from "@/lib/server/prepared";
import type { PairsFound } from "../import-report";
import type { Store } from "./store";

/** A pair that the project has or had is passed over. One that an export marks as rejected stays so. */
export const storePairs: Store<PairsFound> = async (tx, { project, userId, plan }, found, batches) => {
  // The unique key covers only first revisions.
  await tx.$executeRaw`CREATE TEMPORARY TABLE "edited" ("hash" text PRIMARY KEY) ON COMMIT DROP`;
  await tx.$executeRaw`
    INSERT INTO "edited" SELECT DISTINCT r."hash" FROM "PairRevision" r JOIN "Pair" p ON p."id" = r."pairId"
    WHERE p."projectId" = ${project.id}::uuid AND r."number" > 1`;
  // A foreign key's check is planned once, and a plan made while the table is small would scan it for every row.
  await tx.$executeRaw`SET LOCAL enable_seqscan = off`;
  let added = 0;
  let backlog: { after: number; upTo: number } | undefined;
  for await (const json of batches) {
    const [row] = await queryPrepared<{ added: number; first: number; last: number; lacking: boolean }>(
      tx,
      Prisma.sql`
      WITH given AS (
        SELECT g.*, CASE WHEN lower(g."extra" ->> 'status') = 'rejected' THEN 'rejected'
                         WHEN ${plan.accept} THEN 'accepted' ELSE 'pending' END AS "status"
        FROM ROWS FROM (json_to_recordset(${json}::json) AS (
          "pairId" uuid, "revisionId" uuid, "taskId" uuid, "hash" text, "externalId" text, "modelWritten" bool,
          "credit" text, "licence" text, "extra" jsonb, "context" text, "prompt_for_understanding" text, "options" text[],
          "answer" int, "prompt_for_generation" text, "reference" text[], "phenomenon" text[], "language" text,
          "fingerprint" int[])) WITH ORDINALITY g
      ), pairs AS (
        INSERT INTO "Pair" ("id", "projectId", "source", "modelWritten", "externalId", "credit", "licence", "extra",
                            "originHash", "status", "decidedBy")
        SELECT "pairId", ${project.id}::uuid, 'import', "modelWritten", "externalId", "credit", "licence", "extra",
               "hash", "status"::"PairStatus", CASE WHEN "status" <> 'pending' THEN 'admin'::"Decider" END
        FROM given WHERE (SELECT true FROM "edited" e WHERE e."hash" = given."hash") IS NULL
        ON CONFLICT ("projectId", "originHash") DO NOTHING RETURNING "id", "position"
      ), fresh AS (
        SELECT * FROM given WHERE "pairId" IN (SELECT "id" FROM pairs) ORDER BY "ordinality"
      ), revisions AS (
        INSERT INTO "PairRevision" ("id", "pairId", "number", "hash", "context", "prompt_for_understanding", "options", "answer",
                                    "prompt_for_generation", "reference", "phenomenon", "language", "fingerprint", "createdById")
        SELECT "revisionId", "pairId", 1, "hash", "context", "prompt_for_understanding", "options", "answer",
               "prompt_for_generation", "reference", "phenomenon", "language", "fingerprint", ${userId}::uuid
        FROM fresh
      ), tasks AS (
        INSERT INTO "Task" ("id", "projectId", "kind", "revisionId", "barred", "needed")
        SELECT "taskId", ${project.id}::uuid, 'validate', "revisionId", ARRAY[${userId}::uuid], ${project.reviewers}::int
        FROM fresh WHERE "status" = 'pending'
      )
      SELECT count(*)::int AS "added", min("position") AS "first", max("position") AS "last",
             EXISTS (SELECT FROM fresh WHERE "fingerprint" = '{}') AS "lacking"
      FROM pairs`,
    );
    if (row?.lacking) backlog = { after: backlog?.after ?? row.first - 1, upTo: row.last };
    added += row?.added ?? 0;
  }
  await tx.$executeRaw`SET LOCAL enable_seqscan = on`;
  // Writers are offered a new phenomenon only once someone has given it a guideline.
  await tx.phenomenon.createMany({
    data: (await found).newPhenomena.map((name) => ({
      projectId: project.id,
      name,
      guideline: "",
      offered: false,
    })),
    skipDuplicates: true,
  });
  if (backlog) await tx.fingerprintBacklog.create({ data: { ...backlog, projectId: project.id } });
  return { added, ids: [] };
};
