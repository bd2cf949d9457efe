import { expect, test } from "vitest";
import { db } from "@/lib/server/runtime";
import { addEndpoint, modelServer } from "@/test/support/models";
import { outcome } from "@/test/support/outcome";
import { addPairs, pair } from "@/test/support/pairs";
import { type Lab, member, newLab } from "@/test/support/people";
import { template } from "@/test/support/templates";
import { decidePairs } from "../pairs/decide-pairs";
import { editPairs } from "../pairs/edit-pairs";
import { revisePair } from "../pairs/revise-pair";
import { writePair } from "../pairs/write-pair";
import { openRound } from "../rounds/open-round";
import { createTemplate } from "../templates/create-template";
import { drawSample } from "../templates/draw-sample";
import { freezeRelease } from "./freeze-release";
import { getRelease } from "./get-release";
import { listReleasePairs } from "./list-release-pairs";
import { previewSplits } from "./preview-splits";

const splitting = { by: "seed", seed: 5, shares: { train: 60, validation: 20, test: 20 } };

/** No two of these have a word in common. */
const unlike = (n: number, changes = {}) =>
  pair(n, {
    context: `a${n} b${n} c${n} d${n}`,
    prompt_for_understanding: `e${n}`,
    options: [`f${n}`, `g${n}`],
    prompt_for_generation: `h${n}`,
    reference: [`i${n}`],
    ...changes,
  });
const range = (from: number, to: number) => Array.from({ length: to - from }, (_, n) => unlike(from + n));
const acceptAll = (lab: Lab) => decidePairs(lab.admin, { ...lab, pairIds: "pending", status: "accepted" });
const setExtra = (id: string, extra: object) => db().pair.update({ where: { id }, data: { extra } });

async function freeze(lab: Lab, name: string, splitting?: object) {
  const ids = { ...lab, ...(await freezeRelease(lab.admin, { ...lab, name, splitting })) };
  const items = await db().releaseItem.findMany({
    where: { releaseId: ids.releaseId },
    include: { revision: true },
  });
  const splits = Object.fromEntries(items.map(({ revision, split }) => [revision.context, split]));
  return { ...(await getRelease(lab.admin, ids)), ids, splits };
}

const imported = (extra: object) => async (lab: Lab) => {
  for (const id of await addPairs(lab, range(1, 3))) await setExtra(id, extra);
};

const ties = {
  async "one writer"(lab) {
    const writer = await member(lab, "annotator");
    for (const pair of range(1, 3)) await writePair(writer, { ...lab, pair });
  },
  async "one template"(lab) {
    const pair = unlike(1, { context: "a{n} b{n} c{n} d{n}" });
    const made = await createTemplate(lab.admin, { ...lab, name: "T", ...template(2), pair });
    await drawSample(lab.admin, { ...lab, ...made, size: 2, bar: 0.1 });
  },
  "a file's author": imported({ author: "Ann" }),
  "a file's template": imported({ template: 7 }),
  "a file's row": imported({ group: "r1" }),
  "one context": (lab) => addPairs(lab, [unlike(1, { context: "Hi" }), unlike(2, { context: "Hi" })]),
  async "near-duplicate wording, with no stored fingerprints"(lab) {
    const context = "今天办公室里实在太冷了，窗户一直开着，我都没法工作了";
    await addPairs(lab, [unlike(1, { context }), unlike(1, { context: `${context}啊` })]);
    await db().pairRevision.updateMany({
      where: { pair: { projectId: lab.projectId } },
      data: { fingerprint: [] },
    });
  },
  async "a hard item's origin"(lab) {
    const [situation, pairId] = await addPairs(lab, range(1, 3), true);
    const model = await addEndpoint(await modelServer());
    const { roundId } = await openRound(lab.admin, { ...lab, ...model, name: "R" });
    const { id: revisionId } = await db().pairRevision.findFirst({ where: { pairId: situation } });
    const fool = {
      text: "No.",
      hash: "h",
      modelVerdict: "fooled",
      confirmed: true,
      writerId: lab.admin.userId,
    };
    await db().attempt.create({
      data: { ...fool, roundId, endpointId: model.endpointId, revisionId, pairId },
    });
  },
};

test.for([
  ["one writer", "writer"],
  ["one template", "template"],
  ["a file's author", "writer"],
  ["a file's template", "template"],
  ["a file's row", "row"],
  ["one context", "context"],
  ["near-duplicate wording, with no stored fingerprints", "nearDuplicate"],
  ["a hard item's origin", "situation"],
])("%s ties two pairs together", async ([tie, link]) => {
  const lab = await newLab();
  await ties[tie](lab);
  const ids = await addPairs(lab, [unlike(8, { context: "" }), unlike(9, { context: "" })]);
  for (const id of ids.slice(-2)) await setExtra(id, { author: " ", group: null });
  await acceptAll(lab);
  expect(await previewSplits(lab.admin, { ...lab, splitting })).toMatchObject({
    groups: 3,
    largest: { pairs: 2, links: [link] },
  });
});

test("a pair that stands for its identical twin is tied to both their writers", async () => {
  const lab = await newLab();
  const ids = await addPairs(lab, range(0, 4));
  for (const [index, id] of ids.entries()) await setExtra(id, { author: index < 2 ? "Ann" : "Bo" });
  await revisePair(lab.admin, { ...lab, pairId: ids[2], revision: 1, pair: unlike(1) });
  await acceptAll(lab);
  expect(await previewSplits(lab.admin, { ...lab, splitting })).toMatchObject({
    groups: 1,
    largest: { pairs: 3 },
  });
});

test("the same pairs and seed give the same splits in any project, and no splits is all test", async () => {
  const [one, other] = [await newLab(), await newLab()];
  await addPairs(one, range(0, 20), true);
  await addPairs(other, range(0, 20).reverse(), true);
  const plain = await freeze(other, "Plain");
  expect(plain).toMatchObject({ test: 20, splitting: null, before: null });
  const first = await freeze(one, "One", splitting);
  const counts = { train: 12, validation: 4, test: 4 };
  expect(first).toMatchObject({
    ...counts,
    splitting,
    hash: plain.hash,
    byLanguage: [{ name: "en", ...counts }],
  });
  expect(await freeze(other, "One", splitting)).toMatchObject({
    splits: first.splits,
    before: { moved: 16, acrossTest: 12, hadSplits: false },
  });
  const uneven = { ...splitting, shares: { train: 60, validation: 20, test: 30 } };
  expect(await outcome(freeze(one, "Two", uneven))).toBe("splitting.shares: splits.errors.shares");
});

test("a later release keeps its pairs' splits, and lists what changed", async () => {
  const lab = await newLab();
  const [removed, revised] = await addPairs(lab, range(0, 20), true);
  const first = await freeze(lab, "One", splitting);
  await addPairs(lab, range(20, 31), true);
  await editPairs(lab.admin, { ...lab, pairs: [removed], edit: { action: "reject" } });
  const edit = { action: "setLanguage", language: "de", ifAccepted: "keep" };
  await editPairs(lab.admin, { ...lab, pairs: [revised], edit });
  const second = await freeze(lab, "Two", { ...splitting, seed: 6 });
  expect(second).toMatchObject({ train: 18, validation: 6, test: 6 });
  expect(second.before).toMatchObject({
    id: first.id,
    added: 11,
    removed: 1,
    revised: 1,
    moved: 0,
    unchanged: 18,
  });
  const listed = async ({ ids }, show) => (await listReleasePairs(lab.admin, { ...ids, show })).rows;
  expect(await listed(second, "removed")).toMatchObject([{ pairId: removed, split: null }]);
  expect(await listed(second, "revised")).toMatchObject([{ pairId: revised, revision: 2 }]);

  const third = await freeze(lab, "Three", { ...splitting, seed: 7, keepEarlier: false });
  const moved = Object.keys(third.splits).filter(
    (context) => third.splits[context] !== second.splits[context],
  );
  expect(moved.length).toBeGreaterThan(0);
  expect([third.before.moved, third.splitReport.earlier.moved]).toEqual([moved.length, moved.length]);
  expect((await listed(third, "moved")).map(({ excerpt }) => excerpt).sort()).toEqual(moved.sort());
});

test("a file's splits are kept, with their leaks on record", async () => {
  const lab = await newLab();
  const ids = await addPairs(lab, range(0, 3), true);
  expect(await outcome(freeze(lab, "One", { by: "file" }))).toBe("splitting.by: splits.errors.noneGiven");
  await setExtra(ids[0], { split: "Test", author: "Ann" });
  await setExtra(ids[1], { split: "train", author: "Ann" });
  await setExtra(ids[2], { split: "dev" });
  expect(await freeze(lab, "One", { by: "file" })).toMatchObject({
    ...{ train: 1, validation: 1, test: 1 },
    splitReport: { leaks: { groups: 1, links: ["writer"], examples: [[ids[0], ids[1]]] } },
  });
});

test("a pair that one release left out comes back to the split that it had", async () => {
  const lab = await newLab();
  const away = (await addPairs(lab, range(0, 20), true)).slice(0, 15);
  const first = await freeze(lab, "One", splitting);
  await decidePairs(lab.admin, { ...lab, pairIds: away, status: "rejected" });
  await freeze(lab, "Two", splitting);
  await decidePairs(lab.admin, { ...lab, pairIds: away, status: "accepted" });
  expect((await freeze(lab, "Three", { ...splitting, seed: 6 })).splits).toEqual(first.splits);
});
