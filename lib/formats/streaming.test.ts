// Seeded properties of the parsers that are our own.
import { gzipSync } from "node:zlib";
import fc from "fast-check";
import { expect, test } from "vitest";
import { message } from "@/lib/messages/message";
import { fileOf, keysOf, pairsIn } from "@/test/support/files";
import { FirstRows } from "./first-rows";
import { parseList } from "./list-cell";
import { optionsInQuestion } from "./options-in-question";
import { readRecords } from "./read-records";
import { writeCsv } from "./write-csv";

const names = ["id", "a", "b"];
const shape = {
  fieldsOf: (given) => given.map((name) => (names.includes(name) ? name : null)),
  expected: message("files.empty"),
};
const text = fc.string({ unit: fc.constantFrom(..."\"',;{}[]\\:\n a你😀é"), maxLength: 25 });
const rows = fc
  .array(fc.record({ a: text, b: text }), { minLength: 2, maxLength: 40, size: "max" })
  .map((all) => all.map((row, index) => ({ id: String(index), ...row })));

const forms = {
  CSV: (all) => writeCsv(all, names),
  "CSV from Windows": (all) => writeCsv(all, names).replaceAll("\n", "\r\n"),
  "JSON Lines": (all) => all.map((row) => JSON.stringify(row)).join("\r\n"),
  "a JSON list": (all) => JSON.stringify(all, null, 1),
  "a JSON list on one line": (all) => JSON.stringify(all),
  "a wrapped JSON list": (all) => JSON.stringify({ version: 1, data: all }, null, 1),
};
const encodings = [
  (content) => Buffer.from(content),
  (content) => Buffer.from(`\uFEFF${content}`, "utf16le"),
  (content) => Buffer.from(`\uFEFF${content}`, "utf16le").swap16(),
  (content) => gzipSync(content),
];

test.each(Object.keys(forms))("%s reads the same wherever its blocks are cut", async (form) => {
  const property = fc.asyncProperty(
    rows,
    fc.constantFrom(...encodings),
    fc.integer({ min: 400, max: 700 }),
    async (all, encode, blockBytes) => {
      const bytes = encode(forms[form](all));
      const [whole, cut] = [
        await readRecords(fileOf(bytes), shape),
        await readRecords(fileOf(bytes, "file", blockBytes), shape),
      ];
      expect(cut.problems).toEqual([]);
      expect(cut.records.map(({ values }) => values)).toEqual(all);
      expect(cut.records.map(({ row }) => row)).toEqual(whole.records.map(({ row }) => row));
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 60 });
});

test.each([
  ["GB18030", "c7ebc4e3b9d8b4b0bba7", "请你关窗户"],
  ["Windows-1252", "9372e973756de994", "“résumé”"],
])("%s is recognised where it first shows deep in a file", async (_, hex, expected) => {
  const bytes = Buffer.concat([
    Buffer.from(`id,a\n${"1,plain\n".repeat(300)}2,`),
    Buffer.from(hex, "hex"),
    Buffer.from("\n3,x\n".repeat(100)),
  ]);
  const { records } = await readRecords(fileOf(bytes, "file", 101), shape);
  expect(records.find(({ values }) => values.id === "2").values.a).toBe(expected);
});

test("a 0 in the last block decides how the first block's answers count", async () => {
  const csv = `question,options,answer\n${"Why?,a|b|c,1\n".repeat(200)}Who?,a|b|c,0\n`;
  const { items, problems } = await pairsIn(csv, {}, 300);
  expect([problems, items.length, items[0].answer]).toEqual([[], 201, 1]);
});

test("a quote that never closes is reported at its row, across blocks", async () => {
  const { problems } = await readRecords(
    fileOf(`id,a\n${"1,x\n".repeat(100)}2,"open\n${"3,y\n".repeat(100)}`, "file", 64),
    shape,
  );
  expect(keysOf(problems)).toEqual([[102, null, "files.openQuote"]]);
});

const sentence = fc.stringMatching(/^[a-z你好]{2,6}( [a-z,’]{2,6}){0,4}[.?。]?$/);

test("options that were written under a question come out of it as they went in", () => {
  const letter = (index) => String.fromCharCode(65 + index);
  const label = fc.constantFrom(
    (at) => `(${letter(at)}) `,
    (at) => `${letter(at)}. `,
    (at) => `${letter(at).toLowerCase()}) `,
    (at) => `${letter(at)}、`,
    (at) => `${at + 1}. `,
  );
  const scene = fc.constantFrom("", "A: Are you cold?\nB: It is January.\n\n");
  const property = fc.property(
    scene,
    sentence,
    fc.array(sentence, { minLength: 2, maxLength: 9 }),
    label,
    fc.constantFrom("\n", "\r\n", "\n\n"),
    (before, asked, options, labelAt, lineBreak) => {
      const written = [before + asked, ...options.map((option, at) => labelAt(at) + option)].join(lineBreak);
      expect(optionsInQuestion(written)).toEqual({ question: before + asked, options });
    },
  );
  fc.assert(property, { seed: 1, numRuns: 300 });
});

test("a list that JSON or Python printed comes back whole", () => {
  const python = (list) =>
    `[${list.map((entry) => `'${entry.replace(/[\\']/g, "\\$&").replaceAll("\n", "\\n")}'`).join(", ")}]`;
  const property = fc.property(
    fc.array(text, { minLength: 1 }),
    fc.constantFrom(JSON.stringify, python),
    (list, print) => {
      expect(parseList(print(list))).toEqual(list);
    },
  );
  fc.assert(property, { seed: 1, numRuns: 300 });
});

test("the compact table of ids agrees with a Map", () => {
  const [ours, plain] = [new FirstRows(), new Map()];
  const ids = fc.sample(fc.nat(30_000), { seed: 1, numRuns: 20_000 }).map((id) => `p${id}`);
  const expected = ids.map((id, at) => plain.get(id) ?? void plain.set(id, at + 1));
  expect(ids.map((id, at) => ours.earlier(id, at + 1))).toEqual(expected);
  expect(expected.filter(Boolean).length).toBeGreaterThan(1000);
});
