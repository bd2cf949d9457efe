import { type Page, type Paging, pagedByRow, pageOfRows, rowWindow } from "@/lib/domain/paging";
import { excerptOf } from "@/lib/domain/pair-excerpt";
import { listedStatuses, type PairFilter, pairFilter } from "@/lib/domain/pair-filter";
import { can } from "@/lib/domain/permissions";
import { found } from "@/lib/server/errors";
import { Prisma } from "@/lib/server/generated/client";
import type { Decider, PairSource } from "@/lib/server/generated/enums";
import { db } from "@/lib/server/runtime";
import { defineUseCase, inProject } from "@/lib/server/use-case";
import { countPairs } from "./count-pairs";
import { fromMatching, readsContent } from "./matching";

export type PairStatus = (typeof listedStatuses)[number];

export type PairRow = {
  id: string;
  excerpt: string;
  phenomenon: string[];
  language: string;
  source: PairSource;
  author: string | null;
  modelWritten: boolean;
  status: PairStatus;
  decidedBy: Decider | null;
  /** Nobody is asked about it: its template's sample will decide. */
  awaitsSample: boolean;
};

/** `counts` are of those that meet the filter but for its status. */
export type PairList = Page<PairRow> & { counts: Record<PairStatus, number> };

type Matches = { counts: Partial<PairList["counts"]> | null; positions: number[] };

/** A search reads every revision, and so is done once for both. Otherwise each half has an index of its own. */
async function findMatches(
  projectId: string,
  { status, ...filter }: PairFilter,
  paging: Paging,
): Promise<Matches> {
  const { skip, take, cursor } = rowWindow(paging);
  const from =
    cursor &&
    found(await db().pair.findUnique({ where: { ...cursor, projectId, authorId: filter.authorId } }));
  const tallied = Object.values(filter).every((value) => value === undefined);
  const shown = [
    Prisma.sql`true`,
    status && Prisma.sql`"status" = ${status}::"PairStatus"`,
    from && Prisma.sql`"position" <= ${from.position}`,
  ];
  const [matches] = await db().$queryRaw<Matches[]>`
    WITH m AS ${Prisma.raw(readsContent(filter) ? "MATERIALIZED" : "NOT MATERIALIZED")} (
      SELECT p."position", p."status" ${fromMatching(projectId, filter)})
    SELECT (SELECT json_object_agg("status", "n") FROM (SELECT "status", count(*) AS "n" FROM m GROUP BY 1) c WHERE ${Prisma.raw(String(!tallied))}) AS "counts",
      ARRAY(SELECT "position" FROM m WHERE ${Prisma.join(
        shown.flatMap((condition) => condition ?? []),
        " AND ",
      )}
            ORDER BY "position" DESC OFFSET ${skip} LIMIT ${take}) AS "positions"`;
  return { ...found(matches), ...(tallied && { counts: await countPairs(projectId) }) };
}

export function awaitsSample(
  pair: { status: string; templateId: string | null; inSample: boolean },
  revision: number,
): boolean {
  return pair.status === "pending" && pair.templateId !== null && !pair.inSample && revision === 1;
}

/** Newest first. An admin sees every pair, and an annotator only their own. */
export const listPairs = defineUseCase({
  permission: "pairs:write",
  input: inProject.extend({ ...pairFilter.shape, ...pagedByRow }),
  async run({ user, roles }, { projectId, page, cursor, ...filter }): Promise<PairList> {
    const authorId = can(roles, "project:manage") ? filter.authorId : user.id;
    const matches = await findMatches(projectId, { ...filter, authorId }, { page, cursor });
    const counts = { pending: 0, disputed: 0, accepted: 0, rejected: 0, ...matches.counts };
    const pairs = await db().pair.findMany({
      where: { projectId, position: { in: matches.positions } },
      include: { author: { select: { name: true } }, revisions: { where: { current: true } } },
      orderBy: { position: "desc" },
    });
    const rows = pairs.flatMap((pair) =>
      pair.revisions.map((revision) => ({
        id: pair.id,
        excerpt: excerptOf(revision, filter.q),
        phenomenon: revision.phenomenon,
        language: revision.language,
        source: pair.source,
        author: pair.author?.name ?? null,
        modelWritten: pair.modelWritten,
        status: pair.status as PairStatus,
        decidedBy: pair.decidedBy,
        awaitsSample: awaitsSample(pair, revision.number),
      })),
    );
    const statuses: readonly PairStatus[] = filter.status ? [filter.status] : listedStatuses;
    return {
      ...pageOfRows(
        rows,
        statuses.reduce((sum, status) => sum + counts[status], 0),
        { page, cursor },
      ),
      counts,
    };
  },
});
