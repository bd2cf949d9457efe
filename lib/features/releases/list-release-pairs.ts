import { z } from "zod";
import { type Page, pageNumber, pageWindow } from "@/lib/domain/paging";
import { excerptOf } from "@/lib/domain/pair-excerpt";
import { type Split, splits } from "@/lib/domain/splits/splitting";
import { found } from "@/lib/server/errors";
import { Prisma } from "@/lib/server/generated/client";
import { db } from "@/lib/server/runtime";
import { defineUseCase } from "@/lib/server/use-case";
import { changes, inRelease, isChange, sideBySide, withReleaseBefore } from "./compare-releases";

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

const conditions: Record<ReleaseView, Prisma.Sql> = {
  ...isChange,
  train: Prisma.sql`a."split" = 'train'`,
  validation: Prisma.sql`a."split" = 'validation'`,
  test: Prisma.sql`a."split" = 'test'`,
};

/** The pairs of one split, or those that differ in one way from the release before, as they were frozen. */
export const listReleasePairs = defineUseCase({
  permission: "project:manage",
  input: inRelease.extend({ show: z.enum(releaseViews).default("test"), page: pageNumber }),
  async run(_, { projectId, releaseId, show, page }): Promise<Page<ReleasePair>> {
    const { release, before } = await withReleaseBefore(projectId, releaseId);
    const { skip, take } = pageWindow(page);
    const [result] = await db().$queryRaw<Found[]>`
      WITH m AS MATERIALIZED (
        SELECT coalesce(a."revisionId", b."revisionId") AS "revisionId", a."split", b."split" AS "before"
        ${sideBySide(release, before)} WHERE ${conditions[show]})
      SELECT (SELECT count(*)::int FROM m) AS "total",
        (SELECT json_agg(shown) FROM (SELECT * FROM m ORDER BY "revisionId" OFFSET ${skip} LIMIT ${take}) shown) AS "items"`;
    const { total, items } = found(result);
    const revisions = await db().pairRevision.findMany({
      where: { id: { in: items?.map(({ revisionId }) => revisionId) ?? [] } },
    });
    const rows = (items ?? []).map(({ revisionId, ...placed }) => {
      const revision = found(revisions.find(({ id }) => id === revisionId));
      const { pairId, phenomenon, language, number } = revision;
      return { pairId, excerpt: excerptOf(revision), phenomenon, language, revision: number, ...placed };
    });
    return { rows, total, page };
  },
});
