import fc from "fast-check";
import { expect, test } from "vitest";
import { limits } from "@/lib/domain/limits";
import { message } from "@/lib/messages/message";
import { render } from "@/lib/messages/render";
import { fileOf, pairsIn, ratingsIn } from "@/test/support/files";
import { nameKey } from "./file-record";
import { readRecords } from "./read-records";

const shape = {
  fieldsOf: (names: string[]) =>
    names.map(nameKey).map((key) => (["id", "fulltext"].includes(key) ? key : null)),
  expected: message("files.pairColumns"),
};

async function read(text: string | Buffer, name = "file") {
  const { records, problems, warnings } = await readRecords(fileOf(text, name), shape);
  return {
    records: records.map(({ row, values }) => [row, values.id, values.fulltext]),
    problems: problems.map(({ row, field, message }) => [row, field, message.key]),
    warnings: warnings.map(({ message }) => render(message)),
  };
}

test.each([
  ["commas", 'id,full_text\n1,"a, b\nc"\n'],
  ["semicolons and CRLF", 'id;full_text\r\n1;"a, b\r\nc"\r\n'],
  ["tabs and CR", 'id\tfull_text\r1\t"a, b\rc"\r'],
  ["spaces after commas", 'ID, Full Text\n1, "a, b\nc" '],
  ["an index column and trailing commas", ',id,fullText,,\n0,1,"a, b\nc",,\n,,,,\n'],
])("a table with %s gives the same record", async (_, text) => {
  expect(await read(text)).toEqual({ records: [[2, "1", "a, b\nc"]], problems: [], warnings: [] });
});

test("rows are numbered as a spreadsheet shows them", async () => {
  const text = 'Pilot; März, "final"\n\nid,full_text\n1,"two\nlines"\n\nid,full_text\n2,x\n';
  expect((await read(text)).records).toEqual([
    [4, "1", "two\nlines"],
    [7, "2", "x"],
  ]);
});

test("quotation marks typed inside a cell are kept", async () => {
  expect((await read('id\tfull_text\n1\t"Lovely," he said\n')).records).toEqual([
    [2, "1", '"Lovely," he said'],
  ]);
});

test.each([
  ["to the end", 'id,full_text\n1,a\n2,"open\n3,b\n'],
  ["to the next quoted cell", 'id,full_text\n1,a\n2,"open\n3,"b"\n'],
])("a quote left open %s is reported where it opens", async (_, text) => {
  expect((await read(text)).problems).toEqual([[3, null, "files.openQuote"]]);
});

test("a row with a cell too many is reported, not cut short", async () => {
  expect((await read("id,full_text\n1,4,5\n")).problems).toEqual([[2, null, "files.extraCells"]]);
});

test("two columns with one name are refused", async () => {
  expect((await read("id,full_text,ID\n1,a,2\n")).problems).toEqual([[1, "id", "files.repeatedColumn"]]);
});

test("a column that is not read is named in a warning", async () => {
  expect((await read("id,ful_text\n1,a\n")).warnings).toEqual([expect.stringContaining("ful_text")]);
});

test.each([
  ["JSON Lines", '{"id":1}\n\n{"id":2}\n', [1, 3]],
  ["a list", '[\n {\n  "id": 1, "full_text": "}]"\n },\n {"id": 2},\n]', [2, 5]],
  ["a list on one line", '[{"id":1},{"id":2}]', [1, 2]],
  ["objects in sequence", '{\n "id": 1\n}\n{\n "id": 2\n}\n', [1, 4]],
  ["a wrapped list", '{"name": "x", "items": [\n{"id":1,"full_text":""},\n{"id":2}\n]}', [2, 3]],
  ["Python's NaN", '{"id":1,"full_text":NaN}\n{"id":2}', [1, 2]],
  ["JSON Lines under a comment", '// exported\n{"id":1}\n{"id":2}\n', [2, 3]],
  ["a Markdown fence", '```json\n{"id":1}\n{"id":2}\n```\n', [2, 3]],
])("%s is read by content, with its lines", async (_, text, [first, second]) => {
  const { records, problems } = await read(text, "wrongly-named.csv");
  expect(records.map(([row, id]) => [row, id])).toEqual([
    [first, 1],
    [second, 2],
  ]);
  expect(problems).toEqual([]);
});

test.each([
  ["lines", '{"id":1}\n{"id":"2}\n7\n{"id":4}\n'],
  ["a list", '[{"id":1},\n{"id" 2},\n7,\n{"id":4}]'],
])("broken JSON in %s spoils only its own row", async (_, text) => {
  const { records, problems } = await read(text);
  expect(records.map(([row]) => row)).toEqual([1, 4]);
  expect(problems).toEqual([
    [2, null, "files.badJson"],
    [3, null, "files.notAnObject"],
  ]);
});

test("a list that was cut short is reported", async () => {
  expect((await read('[{"id":1},\n')).problems).toEqual([[null, null, "files.openList"]]);
});

test.each([
  ["id,full_text\n1,a\0b\n2,ok", "forms.nul"],
  [Buffer.from("\uFEFFid,full_text\n1,a\uD83D\n2,ok", "utf16le"), "files.undecodable"],
  ['\n{"full_text":["\\ud83d"]}\n{"id":"2","full_text":"ok"}', "forms.brokenCharacter"],
])("a character that cannot be stored is reported for its row alone (%#)", async (text, key) => {
  expect(await read(text)).toMatchObject({ records: [[3, "2", "ok"]], problems: [[2, "fulltext", key]] });
});

test.each(["PK\x03\x04", "PAR1\x15", "\x1F\x8B"])(
  "a packed file that was cut short is said to be damaged (%#)",
  async (start) => {
    expect((await read(Buffer.from(`${start}data`, "latin1"))).problems).toEqual([
      [null, null, "files.damaged"],
    ]);
  },
);

test("a file past a limit is refused with that limit", async () => {
  const nested = (depth: number) => `{"id":${"[".repeat(depth - 1)}${"]".repeat(depth - 1)}}`;
  expect((await read(nested(limits.jsonDepth))).problems).toEqual([]);
  expect((await read(nested(limits.jsonDepth + 1))).problems).toEqual([[1, null, "files.tooDeep"]]);
  expect((await read(nested(100_000))).problems).toEqual([[1, null, "files.tooDeep"]]);
  const huge = await readRecords({ ...fileOf("id"), size: limits.streamedBytes + 1 }, shape);
  expect(render(huge.problems[0].message)).toContain("1,000 MB");
  expect((await read("{}\n".repeat(limits.fileRows + 1))).problems).toEqual([
    [null, null, "files.tooManyRows"],
  ]);
  expect((await read(`id\n${"1\n".repeat(limits.fileRows + 1)}`)).problems).toEqual([
    [null, null, "files.tooManyRows"],
  ]);
});

test("empty rows do not hide the rows that follow them from the limit", async () => {
  const { problems } = await read(`id\n1\n${"\n".repeat(limits.fileRows + 1)}2\n`);
  expect(problems).toEqual([[null, null, "files.tooManyRows"]]);
});

test("no damage makes a reader throw, or return nothing without saying why", async () => {
  const files = [
    "id,prompt_for_understanding,options,answer,simulated\n1,Why?,\"['a', 'b']\",0,no\n2,Who?,(A) x (B) y,B,",
    '[{"prompt_for_understanding":"Why?","options":["a","b"],"answer":"a","phenomenon":["x"],"language":"en"}]',
    "output_id;criterion;rater;rater_kind;score\no;c;ann;human;4,5\no;c;gpt;judge;",
    '{"output_id":1,"criterion":"c","rater":"ann","rater_kind":"human","score":4}\n',
  ];
  const insert = fc.oneof(
    fc.constantFrom(..."\"'{}[],;:\\\n\r\0"),
    fc.string({ unit: "binary-ascii", maxLength: 3 }),
    fc.constantFrom("\xFF", "\xC4\xE3"),
  );
  const edits = fc.array(fc.tuple(fc.nat(130), fc.nat(6), insert), { maxLength: 4 });
  const property = fc.asyncProperty(fc.constantFrom(...files), edits, async (file, changes) => {
    const text = changes.reduce(
      (now, [at, cut, added]) => now.slice(0, at) + added + now.slice(at + cut),
      file,
    );
    const bytes = Buffer.from(text, "latin1");
    const pairs = await pairsIn(bytes);
    const ratings = await ratingsIn(bytes);
    expect(pairs.items.length + pairs.problems.length).toBeGreaterThan(0);
    expect(ratings.ratings.length + ratings.problems.length).toBeGreaterThan(0);
    for (const { message } of [...pairs.problems, ...ratings.problems])
      expect(render(message)).not.toBe(message.key);
  });
  await fc.assert(property, { seed: 1, numRuns: 1500 });
});
