import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import fc from "fast-check";
import { afterAll, expect, test } from "vitest";
import { exportFormats } from "@/lib/domain/export-formats";
import { message } from "@/lib/messages/message";
import { fileOf, keysOf, pairsIn, ratingsIn } from "@/test/support/files";
import { readRecords } from "./read-records";
import { RecordReader } from "./record-reader";
import { openTable } from "./write/open-table";

const fixture = (name) => readFileSync(join(import.meta.dirname, "fixtures", name));
const folder = mkdtempSync(join(tmpdir(), "implicata-test-"));
afterAll(() => rmSync(folder, { recursive: true }));

async function written(format, columns, rows) {
  const writer = await openTable(join(folder, format), format, columns);
  await writer.write(rows).finally(writer.close);
  return readFileSync(join(folder, format));
}

test("a workbook's data sheet is found, and a date or an error is never taken for a score", async () => {
  const { ratings, problems, warnings } = await ratingsIn(fixture("ratings.xlsx"));
  expect(ratings.map(({ outputId, criterion, rater, score }) => [outputId, criterion, rater, score])).toEqual(
    [
      ["101", "得体", "ann", 4.3],
      ["102", "得体", "ann", 3],
      ["105", "得体", "ann", 2.5],
    ],
  );
  expect(keysOf(problems)).toEqual([
    [7, "score", "files.notAScore"],
    [8, "Score", "files.brokenCell"],
  ]);
  expect(warnings).toMatchObject([
    { message: { key: "files.otherSheets", values: { name: "Scores", names: "Notes" } } },
  ]);
  expect(keysOf((await ratingsIn(fixture("ratings.xlsx"), { sheet: "Data" })).problems)).toEqual([
    [null, null, "files.noSuchSheet"],
  ]);
});

test("a Parquet file from Hugging Face's library keeps its long ids and its class names", async () => {
  expect((await pairsIn(fixture("pairs.parquet"))).items).toMatchObject([
    {
      id: "9007199254740993",
      options: ["好", "不好"],
      answer: 1,
      phenomenon: ["politeness"],
      language: "zh",
    },
    { id: "2", answer: 0, phenomenon: ["irony"] },
  ]);
});

test.each(["ratings.xlsx", "pairs.parquet"])(
  "no damage to %s makes a reader throw, or say nothing",
  async (name) => {
    const whole = fixture(name);
    const property = fc.asyncProperty(
      fc.nat(whole.length - 1),
      fc.nat(255),
      fc.boolean(),
      async (at, byte, cut) => {
        const { items, problems } = await pairsIn(
          cut ? whole.subarray(0, at) : Buffer.from(whole).fill(byte, at, at + 1),
        );
        expect(items.length + problems.length).toBeGreaterThan(0);
      },
    );
    await fc.assert(property, { seed: 1, numRuns: 100 });
  },
);

test.each(exportFormats)("any text that is written as %s comes back unchanged", async (format) => {
  const piece = fc.constantFrom(..."=+-@'\",;|&<> \t\r\n\x01\u2028a你😀", "NA", "null", "_x000D_", "007");
  const text = fc
    .array(piece, { minLength: 1, maxLength: 5 })
    .map((pieces) => pieces.join("").trim())
    .filter(Boolean);
  const shape = {
    fieldsOf: (names) => names.map((name) => (["a", "b"].includes(name) ? name : null)),
    expected: message("files.empty"),
  };
  const columns = ["a", "b"].map((name) => ({ name, type: "text" }));
  const property = fc.asyncProperty(
    fc.array(fc.tuple(text, fc.option(text)), { minLength: 1, maxLength: 60, size: "max" }),
    async (rows) => {
      const { file, records } = await readRecords(fileOf(await written(format, columns, rows)), shape);
      expect(
        records.map((record) =>
          ["a", "b"].map((field) => new RecordReader(record, file.format).value(field)),
        ),
      ).toEqual(rows);
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 30 });
});

test("a cell too long for Excel is refused, and not cut", async () => {
  await expect(
    written("xlsx", [{ name: "reply", type: "text" }], [["x".repeat(40_000)]]),
  ).rejects.toMatchObject({
    problem: { key: "exports.errors.cellTooLong", values: { row: 2, column: "reply" } },
  });
});
