import type { Prisma } from "@/lib/server/generated/client";
import type { Db } from "@/lib/server/runtime";

type Rows = {
  Assignment: Prisma.AssignmentCreateManyInput;
  Output: Prisma.OutputCreateManyInput;
  JudgeCall: Prisma.JudgeCallCreateManyInput;
  Rating: Prisma.RatingCreateManyInput;
};

/** Like `createMany`, which spends longer building its statement for these rows than Postgres does running it. */
export async function insertRows<Table extends keyof Rows>(
  tx: Db,
  table: Table,
  rows: Rows[Table][],
): Promise<void> {
  if (rows.length === 0) return;
  const columns = [...new Set(rows.flatMap(Object.keys))].map((name) => `"${name}"`).join(", ");
  await tx.$executeRawUnsafe(
    `INSERT INTO "${table}" (${columns}) SELECT ${columns} FROM json_populate_recordset(NULL::"${table}", $1::json)`,
    JSON.stringify(rows),
  );
}
