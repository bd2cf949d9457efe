import { expect, test } from "vitest";
import { linesOf } from "@/test/support/files";
import { addPairs, pairs } from "@/test/support/pairs";
import { newLab } from "@/test/support/people";
import { exportTable } from "./export-table";

// From version 16, which the embedded database is past, Postgres may feed one aggregate in another's order.
test("an export gives each pair once, in the order in which they came, over several pages", async () => {
  const [lab, given] = [await newLab(), pairs(2005)];
  await addPairs(lab, given);
  const rows = await linesOf(exportTable(lab.admin, { ...lab, table: "pairs", format: "jsonl" }));
  expect(rows.map(({ context }) => context)).toEqual(given.map(({ context }) => context));
});
