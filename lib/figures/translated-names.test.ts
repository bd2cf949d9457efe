import { expect, test } from "vitest";
import { figureTable } from "./figure-table";
import { rowColumn } from "./gap-parts";
import { tableCsv } from "./table-csv";
import { wordsFor } from "./words";

test("a table shows a phenomenon in Chinese, and its file keeps the stored name and the English header", () => {
  const columns = [rowColumn(wordsFor("zh"), () => undefined)];
  const table = figureTable({ name: "gap", title: "", notes: [] }, [{ phenomenon: "humour" }], columns);
  expect(table.rows).toMatchObject([[{ text: "幽默" }]]);
  expect(tableCsv(table, false).trim().split(/\r?\n/)).toEqual(["phenomenon", "humour"]);
});
