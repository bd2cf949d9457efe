import pLimit from "p-limit";
import { Prisma } from "@/lib/server/generated/client";
import { kept } from "@/lib/server/kept";
import { db } from "@/lib/server/runtime";
import type { Pieces } from "./stored-results";

/** The embedded database has one connection, so an annotator's request waits for any query under way. */
const pairsAQuery = 200;
/** Reads take turns, so that however many are under way, a request waits behind one query at most. */
const inTurn = pLimit(1);

/**
 * Evaluates `entry` for each pair of a release, whose item it knows as `i`.
 * What can no longer change is kept, under the `version` that names it.
 */
export type ReleaseReader = (entry: Prisma.Sql, version?: string) => Promise<Pieces>;

function stretchStarts(releaseId: string): Promise<{ start: string }[]> {
  return db().$queryRaw`
    SELECT "revisionId" AS "start"
    FROM (SELECT "revisionId", row_number() OVER (ORDER BY "revisionId") - 1 AS "place"
          FROM "ReleaseItem" WHERE "releaseId" = ${releaseId}::uuid) items
    WHERE "place" % ${pairsAQuery} = 0 ORDER BY "place"`;
}

async function readEach(releaseId: string, entry: Prisma.Sql): Promise<Pieces> {
  const pieces: Pieces = [];
  for (const { start } of await kept(`starts of ${releaseId}`, () => stretchStarts(releaseId))) {
    const [row] = await inTurn(
      () => db().$queryRaw<{ json: string }[]>`
        SELECT json_agg(${entry} ORDER BY i."revisionId")::text AS "json"
        FROM (SELECT "revisionId", "validated" FROM "ReleaseItem"
              WHERE "releaseId" = ${releaseId}::uuid AND "revisionId" >= ${start}::uuid
              ORDER BY "revisionId" LIMIT ${pairsAQuery}) i`,
    );
    pieces.push(row?.json ?? "[]");
  }
  return pieces;
}

export function releaseReader(releaseId: string): ReleaseReader {
  return (entry, version) =>
    version
      ? kept(`release ${releaseId} ${version}`, () => readEach(releaseId, entry))
      : readEach(releaseId, entry);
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
