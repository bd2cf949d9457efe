import { db } from "@/lib/server/runtime";

export type ReleaseRow = {
  id: string;
  name: string;
  hash: string;
  createdAt: Date;
  pairs: number;
  understanding: number;
  generation: number;
  unvalidated: number;
  modelWritten: number;
};

/** Newest first; all of a project's, or just one. */
export function summariseReleases(projectId: string, releaseId: string | null = null): Promise<ReleaseRow[]> {
  return db().$queryRaw<ReleaseRow[]>`
    SELECT l."id", l."name", l."hash", l."createdAt", count(*)::int AS "pairs",
           count(r."prompt_for_understanding")::int AS "understanding",
           count(r."prompt_for_generation")::int AS "generation",
           count(*) FILTER (WHERE NOT i."validated")::int AS "unvalidated",
           count(*) FILTER (WHERE p."modelWritten")::int AS "modelWritten"
    FROM "Release" l JOIN "ReleaseItem" i ON i."releaseId" = l."id"
      JOIN "PairRevision" r ON r."id" = i."revisionId" JOIN "Pair" p ON p."id" = r."pairId"
    WHERE l."projectId" = ${projectId}::uuid AND l."id" = coalesce(${releaseId}::uuid, l."id")
    GROUP BY l."id" ORDER BY l."createdAt" DESC`;
}
