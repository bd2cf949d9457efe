import { describe, expect, test } from "vitest";
import { db } from "@/lib/server/runtime";
import { addEndpoint, modelServer } from "@/test/support/models";
import { outcome, tally } from "@/test/support/outcome";
import { pairNumber, pairs } from "@/test/support/pairs";
import { member, members } from "@/test/support/people";
import { commonCriteria, labWithRelease, run, startRun } from "@/test/support/runs";
import { lease, offer, scoreAnchors } from "@/test/support/tasks";
import { getCalibration } from "../calibration/get-calibration";
import { setRoles } from "../members/set-roles";
import { listPhenomena } from "../phenomena/list-phenomena";
import { getProject } from "../projects/get-project";
import { listCriteria } from "../rubrics/list-criteria";
import { saveCriterion } from "../rubrics/save-criterion";
import { getMyWork } from "../tasks/get-my-work";
import { submitTask } from "../tasks/submit-task";
import { drawAnchors } from "./draw-anchors";
import { listAnchorSamples } from "./list-anchor-samples";

/** Everything that a linguist must not see holds the word PLANTED. The systems even sign their replies. */
async function twoSystems(count) {
  const server = await modelServer(({ kind, model }) => {
    if (kind === "generation") return `<think>PLANTED thought</think>I am ${model}.`;
    return kind === "judge" ? "PLANTED reasoning\nScore: 2" : "A";
  });
  const lab = await labWithRelease(
    pairs(count, (n) => ({
      prompt_for_understanding: null,
      options: [],
      answer: null,
      reference: ["PLANTED reference"],
      phenomenon: [n % 3 === 0 ? "coherence" : "politeness"],
    })),
  );
  const runIds = [];
  const models = [];
  for (const name of ["PLANTED-big", "PLANTED-small"]) {
    models.push(
      await addEndpoint(server, { name: `${name} ${lab.projectId}`, model: name, family: "PLANTED" }),
    );
    runIds.push((await run(lab, models.at(-1))).id);
  }
  return { lab, runIds, models, draw: (settings) => drawAnchors(lab.admin, { ...lab, runIds, ...settings }) };
}

async function drawn({ sampleId }) {
  const anchors = await db().anchor.findMany({
    where: { sampleId },
    include: { output: { include: { run: true, revision: true } } },
  });
  return anchors
    .map(({ inclusionProbability, output: { run, revision } }) => ({
      which: `${run.number}/${pairNumber(revision.context)}`,
      stratum: `${run.number} ${revision.phenomenon}`,
      inclusionProbability,
    }))
    .sort((a, b) => a.which.localeCompare(b.which));
}

describe("a sample", () => {
  test("is proportional, and its seed gives the same draw in another lab", async () => {
    const [here, there] = [await twoSystems(9), await twoSystems(9)];
    const sample = await drawn(await here.draw({ size: 6, seed: 7 }));
    expect(tally(sample.map(({ stratum }) => stratum))).toEqual({
      "1 coherence": 1,
      "1 politeness": 2,
      "2 coherence": 1,
      "2 politeness": 2,
    });
    for (const { inclusionProbability } of sample) expect(inclusionProbability).toBeCloseTo(1 / 3, 12);
    expect(await drawn(await there.draw({ size: 6, seed: 7, runIds: there.runIds.toReversed() }))).toEqual(
      sample,
    );
    expect(await drawn(await here.draw({ size: 6, seed: 8 }))).not.toEqual(sample);
  });

  test("is refused for unfinished runs, and for runs whose rubrics would tell them apart", async () => {
    const { lab, runIds, models, draw } = await twoSystems(1);
    expect(await outcome(draw({ runIds: [await startRun(lab, models[0])] }))).toBe(
      "runIds: errors.runsUnfinished",
    );
    const [criterion] = await listCriteria(lab.admin, lab);
    await saveCriterion(lab.admin, {
      ...lab,
      ...criterion,
      rubric: { ...criterion.rubric, question: "New?" },
    });
    const { id } = await run(lab, models[1]);
    expect(await outcome(draw({ runIds: [runIds[0], id] }))).toBe("runIds: errors.runsDiffer");
  });
});

test("linguists are sent nothing about the system, the judge or each other, in orders of their own", async () => {
  const { lab, draw } = await twoSystems(7);
  await draw({});
  const [first, second, third] = await members(lab, "linguist", 3);
  const sent = [await scoreAnchors(lab, first, () => 1), await scoreAnchors(lab, second, () => 5)];
  expect(await offer(lab, third, "anchor")).toBeNull();

  const pages = await Promise.all([getProject, getMyWork, listPhenomena].map((page) => page(second, lab)));
  expect(JSON.stringify([sent, pages])).not.toMatch(/planted/i);
  const views = sent.map((results) => results.flatMap(({ task }) => task?.view ?? []));
  const ids = JSON.stringify(sent).match(/[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}/g);
  expect(ids).toHaveLength(28);
  expect(await db().assignment.count({ where: { id: { in: ids } } })).toBe(28);

  // The two systems said the same but for their names, so their anchors must be indistinguishable,
  // and the first linguist's scores must have changed nothing that the second sees.
  const [seenByFirst, seenBySecond] = views.map((seen) => tally(seen.map((view) => JSON.stringify(view))));
  expect(Object.values(seenByFirst)).toEqual(Array(7).fill(2));
  expect(seenBySecond).toEqual(seenByFirst);
  expect(Object.keys(views[0][0]).toSorted()).toEqual([
    "context",
    "criteria",
    "kind",
    "language",
    "reply",
    "task",
  ]);
  expect(Object.keys(views[0][0].criteria[0]).toSorted()).toEqual(["levels", "name", "question"]);
  expect(views[0].map(({ context }) => context)).not.toEqual(views[1].map(({ context }) => context));
  expect(await listAnchorSamples(lab.admin, lab)).toMatchObject([{ anchors: 14, answers: 28, notBlind: 0 }]);
});

test("an anchor takes one score for each of its criteria, once", async () => {
  const { lab, draw } = await twoSystems(1);
  await draw({ size: 1 });
  const linguist = await member(lab, "linguist");
  const task = await lease(lab, linguist, "anchor");
  const submit = (names) => {
    const scores = names.map((criterion) => ({ criterion, score: 4 }));
    return outcome(submitTask(linguist, { ...lab, ...task, answer: { kind: "anchor", scores } }));
  };
  for (const names of [
    commonCriteria.slice(1),
    [...commonCriteria, "empathy"],
    commonCriteria.with(0, "politeness"),
  ]) {
    expect(await submit(names)).toBe("answer.scores: errors.scoreEveryCriterion");
  }
  expect(await Promise.all([submit(commonCriteria), submit(commonCriteria)])).toEqual(["ok", "ok"]);
  expect(await db().rating.count({ where: { rater: linguist.userId } })).toBe(4);
});

test("the scores of someone who is or was an admin are marked as not blind", async () => {
  const { lab, draw } = await twoSystems(1);
  await draw({ overlap: 3 });
  const [linguist, former] = [await member(lab, "linguist"), await member(lab, "admin")];
  await setRoles(lab.admin, { ...lab, ...former, roles: ["linguist"] });
  for (const [person, blind] of [
    [linguist, true],
    [former, false],
    [lab.admin, false],
  ]) {
    await scoreAnchors(lab, person);
    const ratings = await db().rating.findMany({ where: { rater: person.userId } });
    expect(ratings.map((rating) => rating.blind)).toEqual(Array(8).fill(blind));
  }
  expect(await listAnchorSamples(lab.admin, lab)).toMatchObject([{ anchors: 2, notBlind: 2 }]);
});

test("an anchor whose judge call failed is counted as unscored, not dropped", async () => {
  const server = await modelServer(({ kind, prompt }) => {
    if (kind !== "judge") return "A";
    return pairNumber(prompt) === 0 ? { status: 400 } : "Score: 3";
  });
  const lab = await labWithRelease(pairs(2));
  const { id } = await run(lab, await addEndpoint(server));
  const { sampleId: sourceId } = await drawAnchors(lab.admin, { ...lab, runIds: [id] });
  await scoreAnchors(lab, lab.admin);
  const { criteria } = await getCalibration(lab.admin, { ...lab, sourceId });
  expect(criteria.map(({ n, unscored }) => [n, unscored])).toEqual(commonCriteria.map(() => [1, 1]));
});
