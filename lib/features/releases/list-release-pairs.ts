import { z } from "zod";
import { type Page, pagedByPlace, pageOfPlaces, placeWindow } from "@/lib/domain/paging";
import { excerptOf } from "@/lib/domain/pair-excerpt";
import { type Split, splits } from "@/lib/domain/splits/splitting";
import { found } from "@/lib/server/errors";
import type { Release } from "@/lib/server/generated/client";
import { kept } from "@/lib/server/kept";
import { db } from "@/lib/server/runtime";
import { defineUseCase } from "@/lib/server/use-case";
import type { Change } from "./compare-releases";
import { changes, inRelease, isChange, sideBySide, withReleaseBefore } from "./compare-releases";
import { summariseReleases } from "./summarise-releases";

export const releaseViews = [...splits, ...changes] as const;
export type ReleaseView = (typeof releaseViews)[number];

/** `split` is null for a pair that was removed, and `before` for one that was added. */
export type ReleasePair = {
  pairId: string;
  excerpt: string;
  phenomenon: string[];
  language: string;
  revision: number;
  split: Split | null;
  before: Split | null;
};

type Found = {
  total: number;
  items: ({ revisionId: string } & Pick<ReleasePair, "split" | "before">)[] | null;
};

const isSplit = (view: ReleaseView): view is Split => splits.some((split) => split === view);

type Window = { skip: number; take: number };

async function inSplit(
  release: Release,
  before: Release | null,
  split: Split,
  { skip, take }: Window,
): Promise<Found> {
  const items = await db().$queryRaw<Found["items"]>`
    SELECT i.*, (SELECT b."split" FROM "PairRevision" r JOIN "PairRevision" o ON o."pairId" = r."pairId"
                 JOIN "ReleaseItem" b ON b."revisionId" = o."id" AND b."releaseId" = ${before?.id ?? null}::uuid
                 WHERE r."id" = i."revisionId") AS "before"
    FROM (SELECT "revisionId", "split" FROM "ReleaseItem" WHERE "releaseId" = ${release.id}::uuid AND "split" = ${split}::"Split"
          ORDER BY "revisionId" OFFSET ${skip} LIMIT ${take}) i ORDER BY "revisionId"`;
  return { items, total: found((await summariseReleases(release.projectId, release.id))[0])[split] };
}

function changed(
  release: Release,
  before: Release | null,
  change: Change,
  { skip, take }: Window,
): Promise<Found> {
  return kept(`release ${release.id} after ${before?.id} ${change} ${skip}`, async () => {
    const [result] = await db().$queryRaw<Found[]>`
      WITH m AS MATERIALIZED (
        SELECT coalesce(a."revisionId", b."revisionId") AS "revisionId", a."split", b."split" AS "before"
        ${sideBySide(release, before)} WHERE ${isChange[change]})
      SELECT (SELECT count(*)::int FROM m) AS "total",
        (SELECT json_agg(shown) FROM (SELECT * FROM m ORDER BY "revisionId" OFFSET ${skip} LIMIT ${take}) shown) AS "items"`;
    return found(result);
  });
}

/** The pairs of one split, or those that differ in one way from the release before, as they were frozen. */
export const listReleasePairs = defineUseCase({
  permission: "project:manage",
  input: inRelease.extend({ show: z.enum(releaseViews).default("test"), ...pagedByPlace }),
  async run(_, { projectId, releaseId, show, page, cursor }): Promise<Page<ReleasePair>> {
    const { release, before } = await withReleaseBefore(projectId, releaseId);
    const window = placeWindow({ page, cursor });
    const { total, items } = await (isSplit(show)
      ? inSplit(release, before, show, window)
      : changed(release, before, show, window));
    const revisions = await db().pairRevision.findMany({
      where: { id: { in: items?.map(({ revisionId }) => revisionId) ?? [] } },
    });
    const rows = (items ?? []).map(({ revisionId, ...placed }) => {
      const revision = found(revisions.find(({ id }) => id === revisionId));
      const { pairId, phenomenon, language, number } = revision;
      return { pairId, excerpt: excerptOf(revision), phenomenon, language, revision: number, ...placed };
    });
    return pageOfPlaces(rows, total, { page, cursor });
  },
});
