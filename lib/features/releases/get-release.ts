import type { BySplit, SplitReport, Splitting } from "@/lib/domain/splits/splitting";
import { found } from "@/lib/server/errors";
import { Prisma, type Release } from "@/lib/server/generated/client";
import { kept } from "@/lib/server/kept";
import { db } from "@/lib/server/runtime";
import { defineUseCase } from "@/lib/server/use-case";
import { type Change, inRelease, isChange, sideBySide, withReleaseBefore } from "./compare-releases";
import { type ReleaseRow, summariseReleases } from "./summarise-releases";

export type SplitRow = BySplit & { name: string };

/** `acrossTest` are those of the moved that went from train to test, or back. */
export type Comparison = Record<Change | "unchanged" | "acrossTest", number> & {
  id: string;
  name: string;
  hadSplits: boolean;
};

export type ReleaseDetail = ReleaseRow & {
  splitting: Splitting | null;
  splitReport: SplitReport | null;
  /** A pair with several phenomena is counted under each. */
  byPhenomenon: SplitRow[];
  byLanguage: SplitRow[];
  /** Null for a project's first release. */
  before: Comparison | null;
};

function splitsBy(releaseId: string, names: Prisma.Sql): Promise<SplitRow[]> {
  return db().$queryRaw<SplitRow[]>`
    SELECT "name", count(*) FILTER (WHERE i."split" = 'train')::int AS "train",
      count(*) FILTER (WHERE i."split" = 'validation')::int AS "validation",
      count(*) FILTER (WHERE i."split" = 'test')::int AS "test"
    FROM "ReleaseItem" i JOIN "PairRevision" r ON r."id" = i."revisionId", unnest(${names}) "name"
    WHERE i."releaseId" = ${releaseId}::uuid GROUP BY 1 ORDER BY count(*) DESC, 1`;
}

async function compare(release: Release, before: Release): Promise<Comparison> {
  const [counts] = await db().$queryRaw<Record<Change | "unchanged" | "acrossTest", number>[]>`
    SELECT count(*) FILTER (WHERE ${isChange.added})::int AS "added",
      count(*) FILTER (WHERE ${isChange.removed})::int AS "removed",
      count(*) FILTER (WHERE ${isChange.revised})::int AS "revised",
      count(*) FILTER (WHERE ${isChange.moved})::int AS "moved",
      count(*) FILTER (WHERE ${isChange.moved} AND 'validation' NOT IN (a."split", b."split"))::int AS "acrossTest",
      count(*) FILTER (WHERE NOT (${isChange.revised} OR ${isChange.moved}))::int AS "unchanged"
    ${sideBySide(release, before)}`;
  return { ...found(counts), id: before.id, name: before.name, hadSplits: before.splitting !== null };
}

export const getRelease = defineUseCase({
  permission: "project:manage",
  input: inRelease,
  async run(_, { projectId, releaseId }): Promise<ReleaseDetail> {
    const { release, before } = await withReleaseBefore(projectId, releaseId);
    return kept(`release ${release.id} after ${before?.id}`, async () => ({
      ...found((await summariseReleases(projectId, releaseId))[0]),
      splitting: release.splitting as Splitting | null,
      splitReport: release.splitReport as SplitReport | null,
      byPhenomenon: await splitsBy(releaseId, Prisma.sql`r."phenomenon"`),
      byLanguage: await splitsBy(releaseId, Prisma.sql`ARRAY[r."language"]`),
      before: before && (await compare(release, before)),
    }));
  },
});
