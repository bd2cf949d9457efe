import { found } from "@/lib/server/errors";
import { kept } from "@/lib/server/kept";
import { db } from "@/lib/server/runtime";

export type ReleaseRow = {
  id: string;
  name: string;
  hash: string;
  createdAt: Date;
  hasSplits: boolean;
  pairs: number;
  understanding: number;
  generation: number;
  unvalidated: number;
  /** Those of the unvalidated that a template's sample accepted. */
  onSample: number;
  modelWritten: number;
  train: number;
  validation: number;
  test: number;
};

async function summarise(releaseId: string): Promise<ReleaseRow> {
  const [row] = await db().$queryRaw<ReleaseRow[]>`
    SELECT l."id", l."name", l."hash", l."createdAt", l."splitting" IS NOT NULL AS "hasSplits", count(*)::int AS "pairs",
           count(r."prompt_for_understanding")::int AS "understanding",
           count(r."prompt_for_generation")::int AS "generation",
           count(*) FILTER (WHERE NOT i."validated")::int AS "unvalidated",
           count(*) FILTER (WHERE i."onSample")::int AS "onSample",
           count(*) FILTER (WHERE i."split" = 'train')::int AS "train",
           count(*) FILTER (WHERE i."split" = 'validation')::int AS "validation",
           count(*) FILTER (WHERE i."split" = 'test')::int AS "test",
           count(*) FILTER (WHERE p."modelWritten")::int AS "modelWritten"
    FROM "Release" l JOIN "ReleaseItem" i ON i."releaseId" = l."id"
      JOIN "PairRevision" r ON r."id" = i."revisionId" JOIN "Pair" p ON p."id" = r."pairId"
    WHERE l."id" = ${releaseId}::uuid GROUP BY l."id"`;
  return found(row);
}

/** Newest first; all of a project's, or just one. A release never changes, so each is counted once. */
export async function summariseReleases(projectId: string, releaseId?: string): Promise<ReleaseRow[]> {
  const releases = await db().release.findMany({
    where: { projectId, id: releaseId },
    select: { id: true },
    orderBy: { createdAt: "desc" },
  });
  const rows: ReleaseRow[] = [];
  for (const { id } of releases) rows.push(await kept(`summary of release ${id}`, () => summarise(id)));
  return rows;
}
