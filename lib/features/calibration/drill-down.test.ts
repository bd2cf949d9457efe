import { beforeAll, expect, test } from "vitest";
import { startScriptedModelServer } from "@/e2e/support/scripted-model-server";
import { db } from "@/lib/server/runtime";
import { addEndpoint } from "@/test/support/models";
import { pairNumber, pairs } from "@/test/support/pairs";
import { member, type Person } from "@/test/support/people";
import { labWithRelease, type Released, run } from "@/test/support/runs";
import { scoreAnchors } from "@/test/support/tasks";
import { drawAnchors } from "../anchors/draw-anchors";
import { anchorRatings } from "./anchor-ratings";
import { anchorsOfRun } from "./anchors-of-run";
import { getCalibration } from "./get-calibration";
import { listDisagreements } from "./list-disagreements";
import { listRaters } from "./list-raters";
import { listSlices } from "./list-slices";

// People score reply n as 1 + n % 4, and the second of them a point higher. The judge agrees with the
// first, but adds a point for its own family, gives pair 0 a 5, and says nothing of pair 1.
const quality = (n) => 1 + (n % 4);
let lab: Released;
let view: Released & { sourceId: string; criterion: string; rubricVersion: string };
let lenient: Person;
const runIds = [];

beforeAll(async () => {
  const server = await startScriptedModelServer({
    script({ kind, prompt }) {
      const n = pairNumber(prompt);
      if (kind !== "judge") return `Reply ${n}`;
      if (n === 1) return "Who knows?";
      return `Because of ${n}. Score: ${n === 0 ? 5 : quality(n) + Number(prompt.includes("indeed"))}`;
    },
  });
  const wordy = await startScriptedModelServer({
    script: ({ prompt }) => `Reply ${pairNumber(prompt)} indeed`,
  });
  lab = await labWithRelease(pairs(8, (n) => ({ language: n < 6 ? "en" : "fr" })));
  const judge = await addEndpoint(server, { name: "Judge", family: "Kin" });
  const systems = [
    await addEndpoint(server, { name: "Stranger", family: "Other" }),
    await addEndpoint(wordy, { name: "Cousin", family: "kin" }),
  ];
  for (const system of systems) runIds.push((await run(lab, system, { judgeId: judge.endpointId })).id);
  await Promise.all([server.close(), wordy.close()]);
  const { sampleId: sourceId } = await drawAnchors(lab.admin, { ...lab, runIds });
  const numberIn = (reply) => Number(/\d+/.exec(reply)[0]);
  await scoreAnchors(lab, await member(lab, "linguist"), (reply) => quality(numberIn(reply)));
  lenient = await member(lab, "linguist");
  await scoreAnchors(lab, lenient, (reply) => quality(numberIn(reply)) + 1);
  view = { ...lab, sourceId, criterion: "politeness", rubricVersion: "1" };
});

test("the worst disagreement comes first, with the judge's reasoning and each person's score", async () => {
  const { rows, total } = await listDisagreements(lab.admin, { ...view, system: "Stranger" });
  expect(total).toBe(7);
  expect(rows[0]).toMatchObject({
    judge: 5,
    human: 1.5,
    reply: { text: "Reply 0", reasoning: "Because of 0. Score: 5" },
  });
  expect(rows[0].people.map(({ score }) => score).sort()).toEqual([1, 2]);
});

test("every cell of the confusion matrix and point of the scatter opens just the replies that it counts", async () => {
  const [{ confusion }] = (await getCalibration(lab.admin, view)).criteria;
  for (const [judgeCategory, personCategory] of [
    [5, 1],
    [3, 3],
    [4, 3],
    [1, 5],
  ]) {
    const { total } = await listDisagreements(lab.admin, { ...view, judgeCategory, personCategory });
    expect(total).toBe(confusion[judgeCategory - 1][personCategory - 1]);
  }
  const { points } = await listDisagreements(lab.admin, view);
  expect(points.reduce((sum, { outputs }) => sum + outputs, 0)).toBe(14);
  for (const { judge, human, outputs } of points) {
    expect(
      (await listDisagreements(lab.admin, { ...view, judgeScore: judge, humanScore: human })).total,
    ).toBe(outputs);
  }
  expect((await listDisagreements(lab.admin, { ...view, unscored: true })).rows).toMatchObject([
    { judge: null, reply: { reasoning: "Who knows?" } },
    { judge: null },
  ]);
});

test("slices, biases and severities are those that the raters were given", async () => {
  const slices = await listSlices(lab.admin, view);
  expect(slices.map(({ value, n }) => [value, n])).toEqual([
    ["en", 10],
    ["fr", 4],
    ["Cousin", 7],
    ["Stranger", 7],
  ]);
  const { criteria, names } = await getCalibration(lab.admin, { ...view, language: "fr" });
  expect(criteria).toMatchObject([{ n: 4, lean: { value: 0 }, checks: { lengthBias: { value: 1 } } }]);
  const [whole] = (await getCalibration(lab.admin, view)).criteria;
  expect(whole).toMatchObject({
    unscoredRate: { value: 2 / 16 },
    checks: { familyBias: { value: expect.closeTo(6 / 7, 12) } },
  });
  const profile = (await listRaters(lab.admin, view)).find(({ rater }) => rater === lenient.userId);
  expect(profile).toMatchObject({ scored: 16, severity: { value: -1 }, drift: { value: 0 } });
  expect(names).toHaveProperty(lenient.userId);
});

test("work that does not count, and anchors set aside for tuning, are in no reported figure", async () => {
  const project = await db().project.findUnique({ where: { id: lab.projectId } });
  expect((await anchorsOfRun(project, runIds[0])).anchors).toHaveLength(8);
  const { pairId } = await db().pairRevision.findFirst({
    where: { context: "Office 0 is cold.", pair: { projectId: lab.projectId } },
  });
  await db().tuningPair.create({ data: { pairId } });
  await db().assignment.updateMany({ where: { userId: lenient.userId }, data: { counted: false } });

  expect(await getCalibration(lab.admin, { ...view, system: "Stranger" })).toMatchObject({
    source: { sample: { tuning: 2 } },
    criteria: [{ n: 6, humans: 1, exact: { value: 1 } }],
  });
  const { anchors } = await anchorsOfRun(project, runIds[0]);
  expect(anchors.map(({ scores }) => scores.politeness).sort()).toEqual([1, 2, 2, 3, 3, 4, 4]);
  expect(new Set((await anchorRatings(view.sourceId, "tuning")).map(({ outputId }) => outputId)).size).toBe(
    2,
  );
});
