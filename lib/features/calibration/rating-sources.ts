import { defaultScale, type Scale } from "@/lib/domain/rating";
import { referencesName } from "@/lib/domain/run-settings";
import { found } from "@/lib/server/errors";
import { db } from "@/lib/server/runtime";
import { type SampleRow, summariseSamples } from "../anchors/summarise-samples";

/** A body of ratings whose agreement is worked out on its own. */
export type RatingSource = { id: string; scale: Scale; createdAt: Date } & (
  | { kind: "sample"; sample: SampleRow }
  | { kind: "file"; name: string }
);

/** Newest first. */
export async function ratingSources(projectId: string): Promise<RatingSource[]> {
  const samples = await summariseSamples(projectId);
  const sets = await db().ratingSet.findMany({ where: { projectId } });
  const sources: RatingSource[] = [
    ...samples.map((sample) => {
      const { id, createdAt } = sample;
      return { kind: "sample" as const, id, createdAt, scale: defaultScale, sample };
    }),
    ...sets.map(({ id, name, createdAt, scaleMin: min, scaleMax: max }) => {
      return { kind: "file" as const, id, createdAt, scale: { min, max }, name };
    }),
  ];
  return sources.sort((a, b) => b.createdAt.getTime() - a.createdAt.getTime());
}

export async function requireSource(projectId: string, sourceId: string): Promise<RatingSource> {
  return found((await ratingSources(projectId)).find(({ id }) => id === sourceId));
}

/**
 * A source's ratings, as the JSON text of a `Rating[]`: parsing them is left to whoever needs them,
 * which is usually another thread. A sample's are its counted human scores and its judges'.
 * A judge's call that failed is there as unscored, so that no anchor drops out of the counts unseen.
 */
export async function ratingsJson({ kind, id }: RatingSource): Promise<string> {
  const [row] =
    kind === "file"
      ? await db().$queryRaw<{ json: string }[]>`
          SELECT coalesce(json_agg(rows), '[]')::text AS "json" FROM (
            SELECT "externalOutputId" AS "outputId", "externalItemId" AS "itemId", "externalSystem" AS "system",
                   "criterion", "rubricVersion", "rater", "raterKind", "score"
            FROM "Rating" WHERE "setId" = ${id}::uuid ORDER BY "id") rows`
      : await db().$queryRaw<{ json: string }[]>`
          SELECT coalesce(json_agg(rows), '[]')::text AS "json" FROM (
            SELECT o."id" AS "outputId", o."revisionId" AS "itemId", coalesce(e."name", ${referencesName}) AS "system", g."criterion",
                   g."rubricVersion", coalesce(judge."name", g."rater") AS "rater", g."raterKind", g."score"
            FROM "Anchor" a JOIN "Output" o ON o."id" = a."outputId" JOIN "Run" r ON r."id" = o."runId"
              LEFT JOIN "Endpoint" e ON e."id" = r."endpointId" JOIN "Rating" g ON g."outputId" = o."id"
              LEFT JOIN "Endpoint" judge ON g."raterKind" = 'judge' AND judge."id" = r."judgeId"
              LEFT JOIN "Assignment" w ON w."id" = g."assignmentId"
            WHERE a."sampleId" = ${id}::uuid AND (g."raterKind" = 'judge' OR (g."anchorId" = a."id" AND w."counted"))
            UNION ALL
            SELECT o."id", o."revisionId", coalesce(e."name", ${referencesName}), c."name", b."version"::text, judge."name", 'judge', NULL
            FROM "Anchor" a JOIN "Output" o ON o."id" = a."outputId" JOIN "Run" r ON r."id" = o."runId"
              LEFT JOIN "Endpoint" e ON e."id" = r."endpointId" JOIN "Endpoint" judge ON judge."id" = r."judgeId"
              JOIN "JudgeCall" j ON j."outputId" = o."id" AND j."status" IN ('failed', 'pending')
              JOIN "Rubric" b ON b."id" = j."rubricId" JOIN "Criterion" c ON c."id" = b."criterionId"
            WHERE a."sampleId" = ${id}::uuid
            ORDER BY "outputId", "criterion", "raterKind", "rater") rows`;
  return found(row).json;
}
