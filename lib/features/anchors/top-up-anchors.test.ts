import { expect, test } from "vitest";
import { db } from "@/lib/server/runtime";
import { calibration } from "@/lib/stats/calibration";
import { linesOf, ratingsIn } from "@/test/support/files";
import { addEndpoint, modelServer } from "@/test/support/models";
import { outcome } from "@/test/support/outcome";
import { pairNumber, pairs } from "@/test/support/pairs";
import { member } from "@/test/support/people";
import { labWithRelease, run } from "@/test/support/runs";
import { lease, scoreAnchors } from "@/test/support/tasks";
import { exportRatings } from "../calibration/export-ratings";
import { getCalibration } from "../calibration/get-calibration";
import { exportTable } from "../exports/export-table";
import { submitTask } from "../tasks/submit-task";
import { countUndrawn } from "./count-undrawn";
import { drawAnchors } from "./draw-anchors";
import { topUpAnchors } from "./top-up-anchors";

const ironic = (n) => n < 8;

/** A quarter of 24 replies, of which a third are ironic. The judge gives those 5, and the rest 3. */
async function sampled() {
  const server = await modelServer(({ kind, prompt }) =>
    kind === "judge" ? `Score: ${ironic(pairNumber(prompt)) ? 5 : 3}` : "Well.",
  );
  const lab = await labWithRelease(
    pairs(24, (n) => (ironic(n) ? { phenomenon: ["irony and rhetoric"] } : {})),
  );
  const { id } = await run(lab, await addEndpoint(server));
  const { sampleId } = await drawAnchors(lab.admin, { ...lab, runIds: [id], size: 6, overlap: 1 });
  return { ...lab, sampleId };
}

const left = async (lab, name) =>
  (await countUndrawn(lab.admin, lab)).find(({ criterion }) => criterion === name).replies;

test("a top-up for one criterion draws only its replies, and does not tilt the other criteria's figures", async () => {
  const lab = await sampled();
  const linguist = await member(lab, "linguist");
  const politeness = async () =>
    getCalibration(lab.admin, {
      ...lab,
      sourceId: lab.sampleId,
      criterion: "politeness",
      rubricVersion: "1",
    });
  const leanOfAll = { value: expect.closeTo(2 / 3, 12) };
  await scoreAnchors(lab, linguist, () => 3);
  expect(await politeness()).toMatchObject({ weighted: false, criteria: [{ n: 6, lean: leanOfAll }] });

  expect(await left(lab, "irony aptness")).toBe(6);
  expect(await topUpAnchors(lab.admin, { ...lab, size: 4, criterion: "irony aptness" })).toEqual({
    drawn: 4,
  });
  expect([await left(lab, "irony aptness"), await left(lab, "politeness")]).toEqual([2, 14]);
  const chances = await db().anchor.findMany({
    where: { sampleId: lab.sampleId },
    orderBy: { inclusionProbability: "asc" },
  });
  expect(chances.map((anchor) => anchor.inclusionProbability)).toEqual([
    ...Array(4).fill(0.25),
    ...Array(6).fill(0.75),
  ]);
  expect(await politeness()).toMatchObject({ criteria: [{ n: 6, awaiting: 4, lean: leanOfAll }] });

  await scoreAnchors(lab, linguist, () => 3);
  expect(await politeness()).toMatchObject({
    weighted: true,
    source: { sample: { toppedUp: 4 } },
    criteria: [{ n: 10, lean: leanOfAll }],
  });
});

test("the ratings table gives the dashboard's figures while a top-up is partly scored", async () => {
  const lab = await sampled();
  const linguist = await member(lab, "linguist");
  await scoreAnchors(lab, linguist, () => 3);
  await topUpAnchors(lab.admin, { ...lab, size: 4, criterion: "irony aptness" });
  const { assignmentId, view } = await lease(lab, linguist, "anchor");
  const scores = view.criteria.map(({ name }) => ({ criterion: name, score: 4 }));
  await submitTask(linguist, { ...lab, assignmentId, answer: { kind: "anchor", scores } });
  const { revision } = await db().task.findFirstOrThrow({
    where: { projectId: lab.projectId, anchor: { inclusionProbability: 0.25 } },
    include: { revision: true },
  });
  await db().tuningPair.create({ data: { pairId: revision.pairId } });

  const input = { ...lab, sourceId: lab.sampleId, format: "jsonl" };
  const rows = (await linesOf(exportTable(lab.admin, { ...input, table: "ratings" }))).filter(
    (row) => !row.used_for_tuning,
  );
  const { ratings, problems } = await ratingsIn(rows.map((row) => JSON.stringify(row)).join("\n"));
  expect(problems).toEqual([]);
  const figures = ({ criteria }) =>
    criteria
      .map(({ criterion, n, lean, spearman, kappa }) => [
        criterion,
        n,
        ...[lean, spearman, kappa].map(({ value }) => value?.toFixed(9)),
      ])
      .sort();
  expect(
    figures(
      calibration(ratings, { scale: { min: 1, max: 5 }, seed: "1", resamples: 0, bar: 0.7, epsilon: 0.2 }),
    ),
  ).toEqual(figures(await getCalibration(lab.admin, input)));
  const ofPeople = (all) =>
    all.filter((row) => row.rater_kind === "human").sort((a, b) => a.scoring_order - b.scoring_order);
  const own = (await linesOf(exportRatings(lab.admin, input))).map(({ item_id: _, ...row }) => row);
  expect(ofPeople(rows)).toMatchObject(ofPeople(own));
});

test("a double click draws once, no tuning pair is drawn, and an exhausted sample says so", async () => {
  const lab = await sampled();
  const twice = [1, 2].map(() => outcome(topUpAnchors(lab.admin, { ...lab, size: 3, anchors: 6 })));
  expect(await Promise.all(twice)).toContain("anchors.topUp.stale");
  expect(await left(lab, "politeness")).toBe(15);

  const undrawn = { pair: { projectId: lab.projectId }, tasks: { none: { kind: "anchor" } } };
  await db().tuningPair.create({
    data: { pairId: (await db().pairRevision.findFirst({ where: undrawn })).pairId },
  });
  expect(await topUpAnchors(lab.admin, { ...lab, size: 500 })).toEqual({ drawn: 14 });
  expect(await outcome(topUpAnchors(lab.admin, { ...lab, size: 1 }))).toBe("anchors.topUp.noneLeft");
  expect(await outcome(topUpAnchors(lab.admin, { ...lab, size: 1, criterion: "wit" }))).toBe(
    "criterion: anchors.topUp.noSuchCriterion",
  );
});
