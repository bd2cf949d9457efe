import type { ColumnType } from "@/lib/formats/write/table-writer";
import { Prisma, type Project } from "@/lib/server/generated/client";
import { db } from "@/lib/server/runtime";
import type { People } from "./people";

/** An SQL expression, which is text unless a type is given. A plain string holds nothing from outside. */
export type Value = string | Prisma.Sql | [type: ColumnType | "message", sql: string | Prisma.Sql];

export type Table = {
  /** An expression that is unique, and best indexed, with its SQL type. */
  key: [sql: string, type: "int" | "bigint" | "uuid" | "text"];
  /** From FROM to the end of WHERE. */
  from: Prisma.Sql;
  columns: Record<string, Value>;
};

/** `flat` is for a spreadsheet, which has no lists. */
export type Scope = { project: Project; people: People; flat: boolean; runId?: string };

export type TableOf = (scope: Scope) => Table | Promise<Table>;

export const time = (column: string): string =>
  `to_char(${column} AT TIME ZONE 'UTC', 'YYYY-MM-DD"T"HH24:MI:SS"Z"')`;
export const letter = (index: string): string => `chr(65 + ${index})`;

/** `rows` is the JSON text of a list of rows, each a list of cells. */
export type Page = { last: string; rows: string } | null;

const rowsAPage = 2000;
/** As many arguments as a function takes in Postgres. */
const mostArguments = 100;

/** Each page is a short query of its own, so that an export never keeps an annotator waiting for long. */
export async function pageOf(
  { key: [key, keyType], from, columns }: Table,
  after: string | null,
): Promise<Page> {
  const cells = Object.values(columns).map((value) => {
    const sql = Array.isArray(value) ? value[1] : value;
    return typeof sql === "string" ? Prisma.raw(sql) : sql;
  });
  const row =
    cells.length <= mostArguments
      ? Prisma.sql`json_build_array(${Prisma.join(cells)})`
      : Prisma.sql`to_json(ARRAY[${Prisma.join(cells.map((cell) => Prisma.sql`to_json(${cell})`))}])`;
  const later =
    after === null ? Prisma.empty : Prisma.sql`AND ${Prisma.raw(key)} > ${after}::${Prisma.raw(keyType)}`;
  const [page] = await db().$queryRaw<{ last: string | null; rows: string }[]>`
    SELECT (array_agg("key"::text ORDER BY "key"))[count(*)::int] AS "last",
      '[' || string_agg("row"::text, ',' ORDER BY "key") || ']' AS "rows"
    FROM (SELECT ${Prisma.raw(key)} AS "key", ${row} AS "row" ${from} ${later} ORDER BY 1 LIMIT ${rowsAPage}::int) page`;
  return page?.last ? { last: page.last, rows: page.rows } : null;
}
