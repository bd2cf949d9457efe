import { LRUCache } from "lru-cache";
import pLimit from "p-limit";
import { Prisma } from "@/lib/server/generated/client";
import { db } from "@/lib/server/runtime";
import type { Pieces } from "./stored-results";

/** The embedded database has one connection, so an annotator's request waits for any query under way. */
const pairsAQuery = 200;
/** Reads take turns, so that however many are under way, a request waits behind one query at most. */
const inTurn = pLimit(1);

/**
 * Evaluates `entry` for each pair of a release, whose item it knows as `i`.
 * What can no longer change is remembered, under the `version` that names it.
 */
export type ReleaseReader = (entry: Prisma.Sql, version?: string) => Promise<Pieces>;

const remembered = new LRUCache<string, Pieces>({
  maxSize: 50_000_000,
  sizeCalculation: (pieces) => pieces.reduce((sum, piece) => sum + piece.length, 1),
});

export async function releaseReader(releaseId: string): Promise<ReleaseReader> {
  const starts = await db().$queryRaw<{ start: string }[]>`
    SELECT "revisionId" AS "start"
    FROM (SELECT "revisionId", row_number() OVER (ORDER BY "revisionId") - 1 AS "place"
          FROM "ReleaseItem" WHERE "releaseId" = ${releaseId}::uuid) items
    WHERE "place" % ${pairsAQuery} = 0 ORDER BY "place"`;
  return async (entry, version) => {
    const key = version && `${releaseId} ${version}`;
    const known = key && remembered.get(key);
    if (known) return known;
    const pieces: Pieces = [];
    for (const { start } of starts) {
      const [row] = await inTurn(
        () => db().$queryRaw<{ json: string }[]>`
        SELECT json_agg(${entry} ORDER BY i."revisionId")::text AS "json"
        FROM (SELECT "revisionId", "validated" FROM "ReleaseItem"
              WHERE "releaseId" = ${releaseId}::uuid AND "revisionId" >= ${start}::uuid
              ORDER BY "revisionId" LIMIT ${pairsAQuery}) i`,
      );
      pieces.push(row?.json ?? "[]");
    }
    if (key) remembered.set(key, pieces);
    return pieces;
  };
}

export function readPairs(read: ReleaseReader): Promise<Pieces> {
  return read(
    Prisma.sql`(
  SELECT json_build_array(p."position", r."phenomenon", r."language", cardinality(r."options"), r."answer", p."modelWritten",
                          i."validated", r."prompt_for_generation" IS NOT NULL)
  FROM "PairRevision" r JOIN "Pair" p ON p."id" = r."pairId" WHERE r."id" = i."revisionId")`,
    "pairs",
  );
}
