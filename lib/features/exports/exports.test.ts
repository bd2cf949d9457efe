import { readFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import { parse } from "yaml";
import { exportedTables, exportFormats, tablesOfRuns } from "@/lib/domain/export-formats";
import { db, runtime } from "@/lib/server/runtime";
import { bytesOf, linesOf, ratingsIn } from "@/test/support/files";
import { importFile } from "@/test/support/imports";
import { addEndpoint, modelServer } from "@/test/support/models";
import { outcome } from "@/test/support/outcome";
import { addPairs, pair, pairs } from "@/test/support/pairs";
import { member, newLab } from "@/test/support/people";
import { labWithRelease, run } from "@/test/support/runs";
import { exportRatings } from "../calibration/export-ratings";
import { addGold } from "../gold/add-gold";
import { decidePairs } from "../pairs/decide-pairs";
import { writePair } from "../pairs/write-pair";
import { freezeRelease } from "../releases/freeze-release";
import { exportReleasePairs, saveDataset } from "./export-release";
import { exportTable, tables } from "./export-table";
import { columnsOf, scopeOf } from "./write-table";

const exported = async (lab, table, options = {}) =>
  bytesOf(await exportTable(lab.admin, { ...lab, table, ...options }));
const rowsOf = (lab, table, options = {}) =>
  linesOf(exportTable(lab.admin, { ...lab, table, format: "jsonl", ...options }));

const awkward = [
  pair(1, {
    context: '=SUM(A1)\r\n第二行；"引号"',
    options: ["B", "A", "-1", "NA"],
    answer: 0,
    reference: ["a | b", "['x']", "'=x"],
    language: "zh-TW",
  }),
  pair(2, {
    context: "NULL",
    prompt_for_understanding: null,
    options: [],
    answer: null,
    reference: [],
    phenomenon: ["a|b", "irony"],
  }),
  {
    ...pair(3, { prompt_for_generation: null, reference: [] }),
    id: "007",
    model_written: true,
    credit: "A film",
    licence: "CC BY 4.0",
    seen: [1, "x"],
    author: "Outsider",
    Email: "outsider@example.org",
  },
];

describe("a project with every kind of pair", () => {
  let lab = null;
  let writer = null;
  beforeAll(async () => {
    lab = await newLab();
    await addPairs(lab, awkward, true);
    writer = await member(lab, "annotator");
    await db().user.update({ where: { id: writer.userId }, data: { name: "Wilhelmina" } });
    const { pairId } = await writePair(writer, { ...lab, pair: pair(4) });
    await decidePairs(lab.admin, { ...lab, pairIds: [pairId], status: "rejected" });
    await addGold(lab.admin, { ...lab, pair: pair(5), good: true });
    Object.assign(lab, await freezeRelease(lab.admin, { ...lab, name: "<b>One</b> | *two*" }));
  });

  test.each(exportFormats)("loses nothing on its way through %s into another", async (format) => {
    const other = await newLab();
    const { report } = await importFile(other, await exported(lab, "pairs", { format }), {
      kind: "pairs",
      accept: true,
    });
    expect([report.problems, report.warnings]).toEqual([[], []]);
    const before = await rowsOf(lab, "pairs");
    expect(before).toMatchObject([
      awkward[0],
      awkward[1],
      { original_id: "007", licence: "CC BY 4.0" },
      { status: "rejected", source: "crowd" },
    ]);
    const again = before.map(({ id, original_id, extra, ...row }) => ({
      ...row,
      original_id: original_id ?? id,
      extra: { ...JSON.parse(extra), status: row.status },
    }));
    expect(
      (await rowsOf(other, "pairs")).map(({ id: _, extra, ...row }) => ({
        ...row,
        extra: JSON.parse(extra),
      })),
    ).toEqual(again);
    expect(
      (await importFile(lab, await exported(lab, "pairs", { format }), { kind: "pairs" })).report.stored
        .added,
    ).toBe(0);
  });

  test("a release that is imported elsewhere freezes to the same hash", async () => {
    const other = await newLab();
    await importFile(other, await bytesOf(await exportReleasePairs(lab.admin, { ...lab, format: "xlsx" })), {
      kind: "pairs",
      accept: true,
    });
    expect((await freezeRelease(other.admin, { ...other, name: "Copy" })).hash).toBe(lab.hash);
  });

  test("no table names a person or an account unless asked to, and each export is recorded", async () => {
    for (const table of exportedTables) {
      expect(String(await exported(lab, table)), table).not.toMatch(
        new RegExp(`Wilhelmina|Outsider|@|${writer.userId}|${lab.admin.userId}`),
      );
    }
    const { author } = (await rowsOf(lab, "pairs"))[3];
    expect((await rowsOf(lab, "people")).map(({ person }) => person)).toContain(author);
    expect((await rowsOf(lab, "pairs", { names: true })).map((row) => row.author)).toEqual([
      null,
      null,
      "Outsider",
      `Wilhelmina (${author})`,
    ]);
    expect((await rowsOf(lab, "audit")).at(-1)).toMatchObject({ action: "table.exported" });
  });

  test("another project's tables hold none of it", async () => {
    const other = await newLab();
    const filled = [];
    for (const table of exportedTables) if ((await rowsOf(other, table)).length > 0) filled.push(table);
    expect(filled).toEqual(["phenomena", "rubrics", "people", "audit"]);
  });

  test("a dataset's card lists its files, sources and licences, and takes no name for markup", async () => {
    const folder = join(runtime().config.dataDir, "dataset");
    expect(await saveDataset(lab.admin, { ...lab, folder, format: "jsonl", licence: "Ours" })).toEqual([
      "README.md",
      "data/test.jsonl",
    ]);
    const [, header, ...rest] = readFileSync(join(folder, "README.md"), "utf8").split(/^---$/m);
    expect(parse(header)).toMatchObject({
      language: ["en", "zh"],
      license: ["cc-by-4.0", "other"],
      configs: [{ data_files: [{ split: "test", path: "data/test.jsonl" }] }],
    });
    const card = rest.join("");
    expect(card).toContain("\\<b\\>One\\</b\\> \\| \\*two\\*");
    expect(card).toContain("| import | A film | CC BY 4.0 | 1 | 1 | 0 |");
    expect(card).toContain("3 of the 3 items were not validated");
  });
});

test("a column's name has one type in every table, so that tables can be joined", async () => {
  const project = await db().project.findUniqueOrThrow({ where: { id: (await newLab()).projectId } });
  const types = new Map();
  for (const table of exportedTables) {
    for (const { name, type } of columnsOf(await tables[table](scopeOf(project, "parquet", true)))) {
      expect.soft(type, `${table}.${name}`).toBe(types.get(name) ?? type);
      types.set(name, type);
    }
  }
});

test("a table is kept to the run that is asked for, or refuses to be", async () => {
  const lab = await labWithRelease(pairs(1));
  for (const _ of [1, 2]) await run(lab, await addEndpoint(await modelServer()));
  for (const table of ["runs", "outputs", "verdicts", "ratings"])
    expect(new Set((await rowsOf(lab, table, { run: 2 })).map((row) => row.run)), table).toEqual(
      new Set([2]),
    );
  for (const table of exportedTables.filter((each) => !tablesOfRuns.includes(each)))
    expect(await outcome(exported(lab, table, { run: 2 })), table).toBe("run: exports.errors.notByRun");
});

test("a run's outputs come back as they were, in the project that has a copy of its release", async () => {
  const lab = await labWithRelease(pairs(5));
  const model = await addEndpoint(
    await modelServer(({ kind, prompt }) =>
      kind === "understanding" && prompt.includes("Office 1") ? "Hmm" : undefined,
    ),
  );
  await run(lab, model);
  const other = await newLab();
  await importFile(other, await bytesOf(await exportReleasePairs(lab.admin, lab)), {
    kind: "pairs",
    accept: true,
  });
  const { releaseId } = await freezeRelease(other.admin, { ...other, name: "Copy" });
  await importFile(other, await exported(lab, "outputs", { format: "xlsx" }), {
    kind: "outputs",
    releaseId,
    judgeId: model.endpointId,
  });
  const said = async (project) =>
    (await rowsOf(project, "outputs"))
      .map(({ system, half, status, model_letter, correct, reply }) =>
        JSON.stringify([system, half, status, model_letter, correct, reply]),
      )
      .sort();
  expect(await said(lab)).toHaveLength(10);
  expect((await rowsOf(lab, "outputs")).filter((row) => row.model_letter)).toHaveLength(4);
  expect(await said(other)).toEqual(await said(lab));
});

test.each(exportFormats)(
  "imported ratings come back from %s, with people under pseudonyms",
  async (format) => {
    const lab = await newLab();
    const file =
      "output_id,criterion,rater,rater_kind,score,phenomenon\n=1,tact,ann,human,4.5,a|b\n=1,tact,gpt,judge,,\n";
    const [sourceId] = (await importFile(lab, file, { kind: "ratings" })).report.stored.ids;
    const back = async (names) =>
      (await ratingsIn(await bytesOf(await exportRatings(lab.admin, { ...lab, sourceId, format, names }))))
        .ratings;
    expect(await back(true)).toEqual((await ratingsIn(file)).ratings);
    const raters = (await back(false)).map(({ rater }) => rater);
    expect(raters).toEqual([expect.stringMatching(/^person-\w{10}$/), "gpt"]);
    expect((await rowsOf(lab, "ratings")).map(({ rater }) => rater)).toEqual(raters);
  },
);
