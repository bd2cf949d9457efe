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
  /** Anchors on pairs that were set aside for tuning, which count in no reported figure. */
  tuning: number;
  /** Null where this sample was not split, though another's split may reach its pairs. */
  tuningSeed: number | null;
  /** Anchors that were drawn after the first draw. */
  toppedUp: number;
  /** The phenomena to which any of those draws was limited. */
  toppedUpIn: string[];
};

/** Newest first; all of a project's, or just one. */
export function summariseSamples(projectId: string, sampleId: string | null = null): Promise<SampleRow[]> {
  return db().$queryRaw<SampleRow[]>`
    SELECT s."id", s."number", s."seed", s."overlap", s."population", s."createdAt", runs.*, work.*,
      (SELECT "seed" FROM "TuningSplit" WHERE "sampleId" = s."id") AS "tuningSeed",
      (SELECT coalesce(sum("size"), 0)::int FROM "AnchorTopUp" WHERE "sampleId" = s."id") AS "toppedUp",
      ARRAY(SELECT DISTINCT unnest("phenomena") FROM "AnchorTopUp" WHERE "sampleId" = s."id" ORDER BY 1) AS "toppedUpIn"
    FROM "AnchorSample" s,
    LATERAL (
      SELECT array_agg(concat_ws(' · ', coalesce(e."name", r."importedSystem", ${referencesName}), r."variant") ORDER BY r."number") AS "systems",
             min(r."releaseId"::text) AS "releaseId"
      FROM "AnchorSampleRun" sr JOIN "Run" r ON r."id" = sr."runId" LEFT JOIN "Endpoint" e ON e."id" = r."endpointId"
      WHERE sr."sampleId" = s."id"
    ) runs,
    LATERAL (
      SELECT count(*)::int AS "anchors", count(*) FILTER (WHERE t."answered" > 0)::int AS "scored",
             sum(t."answered")::int AS "answers",
          count(*) FILTER (WHERE (SELECT true FROM "Rating" g WHERE g."anchorId" = a."id" AND NOT g."blind"
            AND (SELECT "counted" FROM "Assignment" WHERE "id" = g."assignmentId") LIMIT 1))::int AS "notBlind",
          count(*) FILTER (WHERE (SELECT true FROM "TuningPair"
            WHERE "pairId" = (SELECT "pairId" FROM "PairRevision" WHERE "id" = t."revisionId")))::int AS "tuning"
        FROM "Anchor" a, LATERAL (SELECT * FROM "Task" WHERE "anchorId" = a."id" OFFSET 0) t WHERE a."sampleId" = s."id"
    ) work
    WHERE s."projectId" = ${projectId}::uuid AND s."id" = coalesce(${sampleId}::uuid, s."id")
    ORDER BY s."number" DESC`;
}
