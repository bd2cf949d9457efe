import { referencesName } from "@/lib/domain/run-settings";
import { found } from "@/lib/server/errors";
import { beforeEveryId, inChunks } from "@/lib/server/in-chunks";
import { db } from "@/lib/server/runtime";
import { runCriteria } from "../runs/run-criteria";
import type { PackedRatings, PackedSample, PackedSet } from "./packed-ratings";
import type { RatingSource } from "./rating-sources";

/** Anchors on pairs that were set aside for tuning are `tuning`, and the rest are `untouched`. */
export type AnchorSplit = "tuning" | "untouched";

const ratingsAChunk = 2000;
const anchorsAChunk = 100;

async function readSet(setId: string): Promise<PackedSet> {
  const chunks = await inChunks<string>(
    "0",
    (after) => db().$queryRaw`
      SELECT max("id")::text AS "last", string_agg(concat(
        "externalOutputId", E'\t', "externalItemId", E'\t', "externalSystem", E'\t', "criterion", E'\t', "rubricVersion",
        E'\t', "rater", E'\t', "raterKind", E'\t', "score", E'\t', "externalFacts"), E'\n') AS "part"
      FROM (SELECT * FROM "Rating" WHERE "setId" = ${setId}::uuid AND "id" > ${after}::bigint
            ORDER BY "setId", "id" LIMIT ${ratingsAChunk}) g`,
  );
  return { kind: "file", chunks };
}

/** Either of these changes which anchors count, or what they weigh. */
async function reshapings(sampleId: string, projectId: string): Promise<number> {
  const topUps = await db().anchorTopUp.count({ where: { sampleId } });
  return topUps + (await db().tuningPair.count({ where: { pair: { projectId } } }));
}

/** The counted human scores, and the judges' scores, on one side of a sample's split. */
export async function readSample(sampleId: string, split: AnchorSplit): Promise<PackedSample> {
  const { projectId } = found(await db().anchorSample.findUnique({ where: { id: sampleId } }));
  const before = await reshapings(sampleId, projectId);
  const runs = await db().run.findMany({
    where: { samples: { some: { sampleId } } },
    include: { endpoint: true, judge: true },
    orderBy: { number: "asc" },
  });
  const criteria = await runCriteria(db(), found(runs[0]).id);
  // A membership's row outlives its role, so this is everyone who could ever have scored.
  const members = await db().membership.groupBy({
    by: ["userId"],
    where: { projectId, role: { in: ["linguist", "admin"] } },
    orderBy: { userId: "asc" },
  });
  const people = members.map(({ userId }) => userId);
  const [runIds, rubricIds] = [runs.map(({ id }) => id), criteria.map(({ rubricId }) => rubricId)];

  const chunks = await inChunks<string>(
    beforeEveryId,
    (after) => db().$queryRaw`
      SELECT max(a."outputId"::text COLLATE "C") AS "last", (json_agg(json_build_array(
        a."outputId", o."revisionId", array_position(${runIds}::uuid[], o."runId"), a."inclusionProbability",
        octet_length(o."text"), o."phenomenon", o."language",
        (SELECT string_agg(concat_ws(' ', array_position(${rubricIds}::uuid[], g."rubricId"),
                  CASE WHEN g."raterKind" = 'judge' THEN 0 ELSE array_position(${people}::text[], g."rater") END,
                  g."score", g."id"), ',' ORDER BY g."id")
         FROM "Rating" g
         WHERE g."outputId" = a."outputId" AND g."score" IS NOT NULL AND (g."raterKind" = 'judge' OR (
           g."anchorId" = a."id" AND g."rater" = ANY (${people}::text[])
           AND (SELECT w."counted" FROM "Assignment" w WHERE w."id" = g."assignmentId")))))
        ORDER BY a."outputId") FILTER (WHERE o."tuning" = ${split === "tuning"}))::text AS "part"
      FROM (SELECT * FROM "Anchor" WHERE "sampleId" = ${sampleId}::uuid AND "outputId" > ${after}::uuid
            ORDER BY "sampleId", "outputId" LIMIT ${anchorsAChunk}) a,
      LATERAL (
        SELECT o."revisionId", o."runId", o."text", p."phenomenon", p."language",
               (SELECT true FROM "TuningPair" t WHERE t."pairId" = p."pairId") IS NOT NULL AS "tuning"
        FROM "Output" o JOIN "PairRevision" p ON p."id" = o."revisionId" WHERE o."id" = a."outputId" OFFSET 0) o`,
  );
  if ((await reshapings(sampleId, projectId)) !== before) return readSample(sampleId, split);
  return {
    kind: "sample",
    runs: runs.map(({ endpoint, judge }) => ({
      system: endpoint?.name ?? referencesName,
      // What people wrote is of no model's family.
      systemFamily: endpoint?.family ?? referencesName,
      judge: found(judge).name,
      judgeFamily: found(judge).family,
    })),
    rubrics: criteria.map(({ name, version, phenomena }) => ({
      criterion: name,
      version: String(version),
      phenomena,
    })),
    people,
    chunks,
  };
}

/** The ratings behind a source's reported figures. */
export function readRatingsOf({ kind, id }: Pick<RatingSource, "kind" | "id">): Promise<PackedRatings> {
  return kind === "file" ? readSet(id) : readSample(id, "untouched");
}
