import fc from "fast-check";
import { expect, test } from "vitest";
import { message } from "@/lib/messages/message";
import { fileOf } from "@/test/support/files";
import { readRecords } from "./read-records";
import { writeCsv } from "./write-csv";

test("Excel gets a BOM, Chinese as it is, and an empty cell for null", () => {
  expect(writeCsv([{ b: false, a: "你好", c: null, d: 1 }], ["a", "b", "c"])).toBe(
    "\uFEFFa,b,c\n你好,false,\n",
  );
});

test("text cannot run as a formula, and a negative number stays a number", () => {
  const rows = ["=1+1", "+1", "-2", "@SUM(A1)", -2].map((value) => ({ "=x": value }));
  expect(writeCsv(rows, ["=x"])).toBe("\uFEFF'=x\n'=1+1\n'+1\n'-2\n'@SUM(A1)\n-2\n");
});

test("any text comes back unchanged", async () => {
  const text = fc.string({ unit: fc.constantFrom(..."=+-@'\",;| \t\r\n\u00A0\u3000a你😀") });
  const shape = {
    fieldsOf: (names: string[]) => names.map((name) => (["id", "a", "b"].includes(name) ? name : null)),
    expected: message("files.empty"),
  };
  const property = fc.asyncProperty(
    fc.array(fc.record({ a: text, b: text }), { minLength: 1 }),
    async (cells) => {
      const rows = cells.map((row, index) => ({ id: String(index), ...row }));
      const { records } = await readRecords(fileOf(writeCsv(rows, ["a", "id", "b"])), shape);
      expect(records.map(({ values }) => values)).toEqual(rows);
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 500 });
});
