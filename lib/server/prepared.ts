import type { Prisma } from "./generated/client";
import { type Db, runtime } from "./runtime";
import { sha256 } from "./sha256";

/**
 * For the queries of an annotator's every request and an import's every batch, where Postgres's planning or Prisma's
 * passing them on is much of the time. Each is planned once for a connection, so its text must come from a small, fixed set.
 */
export async function queryPrepared<Row extends object>(
  tx: Db,
  query: Prisma.Sql | string,
  ...given: unknown[]
): Promise<Row[]> {
  const { text, values } = typeof query === "string" ? { text: query, values: given } : query;
  const { loans, pool, statementNames } = runtime();
  const loan = loans.get(tx);
  if (loan && !loan.client) throw new Error("The transaction has ended.");
  const name = statementNames.get(text) ?? sha256(text).slice(0, 32);
  statementNames.set(text, name);
  return (await (loan?.client ?? pool).query<Row>({ name, text, values })).rows;
}
