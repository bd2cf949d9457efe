import { referencesName } from "@/lib/domain/run-settings";
import { db } from "@/lib/server/runtime";

export type SampleRow = {
  id: string;
  number: number;
  seed: number;
  overlap: number;
  population: number;
  createdAt: Date;
  systems: string[];
  releaseId: string;
  anchors: number;
  /** Anchors that at least one person has scored. */
  scored: number;
  /** Scorings received, of `anchors × overlap`. */
  answers: number;
  /** Anchors with a score from someone who is or was an admin. */
  notBlind: number;
};

/** Newest first. */
export function summariseSamples(projectId: string): Promise<SampleRow[]> {
  return db().$queryRaw<SampleRow[]>`
    SELECT s."id", s."number", s."seed", s."overlap", s."population", s."createdAt", runs.*, work.*
    FROM "AnchorSample" s,
    LATERAL (
      SELECT array_agg(coalesce(e."name", ${referencesName}) ORDER BY r."number") AS "systems", min(r."releaseId"::text) AS "releaseId"
      FROM "AnchorSampleRun" sr JOIN "Run" r ON r."id" = sr."runId" LEFT JOIN "Endpoint" e ON e."id" = r."endpointId"
      WHERE sr."sampleId" = s."id"
    ) runs,
    LATERAL (
      SELECT count(*)::int AS "anchors", count(*) FILTER (WHERE t."answered" > 0)::int AS "scored",
             sum(t."answered")::int AS "answers",
             count(*) FILTER (WHERE EXISTS (
               SELECT FROM "Rating" g JOIN "Assignment" w ON w."id" = g."assignmentId"
               WHERE g."anchorId" = a."id" AND w."counted" AND NOT g."blind"))::int AS "notBlind"
      FROM "Anchor" a JOIN "Task" t ON t."anchorId" = a."id" WHERE a."sampleId" = s."id"
    ) work
    WHERE s."projectId" = ${projectId}::uuid ORDER BY s."number" DESC`;
}
