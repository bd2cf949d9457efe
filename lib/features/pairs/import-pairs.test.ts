import { expect, test } from "vitest";
import { db } from "@/lib/server/runtime";
import { jsonLines, pair, pairs } from "@/test/support/pairs";
import { newLab } from "@/test/support/people";
import { publicData } from "@/test/support/public-data";
import { listPhenomena } from "../phenomena/list-phenomena";
import { addStarterPairs } from "./add-starter-pairs";
import { getPair } from "./get-pair";
import { importPairs } from "./import-pairs";
import { listPairs } from "./list-pairs";

const send = (lab, rows, options = {}) =>
  importPairs(lab.admin, { ...lab, ...jsonLines(rows), mapping: { answersFrom: 0 }, ...options });

test("one bad row keeps the whole file out, and is named", async () => {
  const lab = await newLab();
  const rows = [pair(0, { phenomenon: ["metaphor"] }), pair(1, { options: ["Same", "Same"] })];
  expect(await send(lab, rows, { preview: true })).toMatchObject({ read: 1, problemCount: 1, stored: null });
  await expect(send(lab, rows)).rejects.toMatchObject({
    problem: { key: "errors.fileHasProblems" },
    fields: [{ field: "2.options" }],
  });
  expect((await listPairs(lab.admin, lab)).total).toBe(0);
  expect((await listPhenomena(lab.admin, lab)).map(({ name }) => name)).not.toContain("metaphor");
});

test("a preview stores nothing, and an import adds the phenomena that it announced", async () => {
  const lab = await newLab();
  const content = pair(0, { context: "你能关一下窗吗？🪟", phenomenon: ["metaphor"], language: "zh" });
  const rows = [{ ...content, id: "m-1", model_written: true }];
  expect(await send(lab, rows, { preview: true })).toMatchObject({
    found: { newPhenomena: ["metaphor"], firstPair: content },
  });
  expect((await listPairs(lab.admin, lab)).total).toBe(0);
  await send(lab, rows);
  const [{ id: pairId }] = (await listPairs(lab.admin, lab)).rows;
  expect(await getPair(lab.admin, { ...lab, pairId })).toMatchObject({
    content,
    externalId: "m-1",
    modelWritten: true,
  });
  expect((await listPhenomena(lab.admin, lab)).at(-1)).toMatchObject({ name: "metaphor", offered: false });
});

test("a long file sent twice at once, in either order, adds each pair once", async () => {
  const lab = await newLab();
  const rows = [...pairs(1100), pair(0)];
  const reports = await Promise.all([send(lab, rows), send(lab, rows.toReversed())]);
  expect(reports.map(({ stored }) => stored.added).toSorted()).toEqual([0, 1100]);
  expect(await db().task.count({ where: { projectId: lab.projectId } })).toBe(1100);
});

test("the starter pairs go in once, marked as model-written", async () => {
  const lab = await newLab();
  expect((await addStarterPairs(lab.admin, lab)).added).toBeGreaterThanOrEqual(60);
  expect(await addStarterPairs(lab.admin, lab)).toEqual({ added: 0 });
  expect(await db().pair.count({ where: { projectId: lab.projectId, modelWritten: false } })).toBe(0);
});

test("Hu et al.'s pragmatics items import as understanding halves", async (context) => {
  const file = publicData(context, "items/lm-pragmatics.jsonl");
  const lab = await newLab();
  const report = await importPairs(lab.admin, { ...lab, ...file, accept: true });
  expect(report).toMatchObject({
    read: 169,
    stored: { added: 169 },
    found: { understandingOnly: 169 },
    problemCount: 0,
  });
  expect((await listPairs(lab.admin, lab)).counts.accepted).toBe(169);
});
