import { Prisma } from "@/lib/server/generated/client";
import { db } from "@/lib/server/runtime";
import type { Pieces } from "./stored-results";

/** The embedded database has one connection, so an annotator's request waits for any query under way. */
const pairsAQuery = 400;

/** Evaluates `entry` for each pair of a release, whose revision it knows as `i."revisionId"`. */
export type ReleaseReader = (entry: Prisma.Sql) => Promise<Pieces>;

export async function releaseReader(releaseId: string): Promise<ReleaseReader> {
  const starts = await db().$queryRaw<{ start: string }[]>`
    SELECT "revisionId" AS "start"
    FROM (SELECT "revisionId", row_number() OVER (ORDER BY "revisionId") - 1 AS "place"
          FROM "ReleaseItem" WHERE "releaseId" = ${releaseId}::uuid) items
    WHERE "place" % ${pairsAQuery} = 0 ORDER BY "place"`;
  return async (entry) => {
    const pieces: Pieces = [];
    for (const { start } of starts) {
      const [row] = await db().$queryRaw<{ json: string }[]>`
        SELECT json_agg(${entry} ORDER BY i."revisionId")::text AS "json"
        FROM (SELECT "revisionId" FROM "ReleaseItem"
              WHERE "releaseId" = ${releaseId}::uuid AND "revisionId" >= ${start}::uuid
              ORDER BY "revisionId" LIMIT ${pairsAQuery}) i`;
      pieces.push(row?.json ?? "[]");
    }
    return pieces;
  };
}

export const pairFacts = Prisma.sql`(
  SELECT json_build_array(p."position", r."phenomenon", r."language", cardinality(r."options"), r."answer", p."modelWritten")
  FROM "PairRevision" r JOIN "Pair" p ON p."id" = r."pairId" WHERE r."id" = i."revisionId")`;
