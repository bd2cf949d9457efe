import { type Breakdowns, errorRateOf, type Slice, type Tally } from "@/lib/domain/error-rate";
import { Prisma } from "@/lib/server/generated/client";
import { db } from "@/lib/server/runtime";
import { countOutcomes } from "./count-outcomes";

/** An attempt counts under each phenomenon of its situation. */
export async function breakDownRound(roundId: string): Promise<Breakdowns> {
  /** `join` brings in the groups as `g`, each with an id and a name. */
  async function by(join: Prisma.Sql): Promise<Slice[]> {
    const rows = await db().$queryRaw<(Tally & { id: string; name: string })[]>`
      SELECT g."id"::text, g."name", ${countOutcomes()} FROM "Attempt" a ${join}
      WHERE a."roundId" = ${roundId}::uuid GROUP BY 1, 2 ORDER BY 2, 1`;
    return rows.map((row) => ({ ...row, ...errorRateOf(row) }));
  }
  return {
    phenomenon: await by(Prisma.sql`
      JOIN "PairRevision" r ON r."id" = a."revisionId",
      LATERAL (SELECT "name" AS "id", "name" FROM unnest(r."phenomenon") "name") g`),
    writer: await by(Prisma.sql`JOIN "User" g ON g."id" = a."writerId"`),
    model: await by(Prisma.sql`JOIN "Endpoint" g ON g."id" = a."endpointId"`),
  };
}
