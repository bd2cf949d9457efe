import { expect, test } from "vitest";
import { wordsFor } from "@/lib/figures/words";
import { untouchedTable } from "@/lib/figures/workshop-untouched";
import { db } from "@/lib/server/runtime";
import { outcome } from "@/test/support/outcome";
import { newLab } from "@/test/support/people";
import { run } from "@/test/support/runs";
import { scoreAnchors } from "@/test/support/tasks";
import { qualityOf, repliesOn, scoredSample, script } from "@/test/support/workshop";
import { drawAnchors } from "../anchors/draw-anchors";
import { topUpAnchors } from "../anchors/top-up-anchors";
import { getCalibration } from "../calibration/get-calibration";
import { routes } from "../routes";
import { listCriteria } from "../rubrics/list-criteria";
import { listGuidance } from "../rubrics/list-guidance";
import { saveCriterion } from "../rubrics/save-criterion";
import { adoptDraft } from "./adopt-draft";
import { compareTrial } from "./compare-trial";
import { getWorkshop } from "./get-workshop";
import { listMeasurements } from "./list-measurements";
import { listTuningReplies } from "./list-tuning-replies";
import { measureDraft } from "./measure-draft";
import { splitSample } from "./split-sample";

test("a measurement gives the reported figure from the untouched anchors, and counts every look", async () => {
  const { admin, subject, server, rubric, attempt, finish } = await scoredSample(20, { percent: 30 });
  const untouched = await repliesOn(subject.sampleId, "untouched");
  const plain = await attempt();
  const reworded = await attempt({ rubric: { ...rubric, question: "Take care: is it kind?" } });
  // A few misses, since perfect agreement has no interval.
  const misread = untouched.filter(({ text }) => qualityOf(text) === 3).slice(0, 5);
  server.setScript((request) =>
    misread.some(({ text }) => request.prompt.includes(text)) ? "Score: 4" : script(request),
  );

  const first = await finish(await measureDraft(admin, plain));
  const [second, again] = await Promise.all([measureDraft(admin, reworded), measureDraft(admin, reworded)]);
  expect(again).toEqual(second);
  expect(await listMeasurements(admin, subject)).toMatchObject([{ look: 1, looks: 2, trust: "untrusted" }]);
  expect(await outcome(compareTrial(admin, { ...subject, ...second }))).toBe("errors.trialUnfinished");
  await finish(second);

  const measurements = await listMeasurements(admin, subject);
  const counts = { n: 28, items: 14, looks: 2, draftsMeasured: 2, scoredUnder: 1 };
  expect(measurements).toMatchObject([
    {
      ...counts,
      look: 2,
      trust: "trusted",
      reworded: true,
      lean: { value: expect.closeTo(misread.length / 28, 9) },
    },
    { ...counts, look: 1, trust: "untrusted", reworded: false },
  ]);
  expect(untouchedTable(measurements, wordsFor()).notes.join(" ")).toMatch(
    /2 drafts have been measured.*people scored under the earlier version 1/,
  );
  const where = { projectId: subject.projectId, action: "draft.measured" };
  expect(await db().auditEvent.count({ where })).toBe(2);

  expect(await outcome(listTuningReplies(admin, { ...subject, scorerId: first.id }))).toBe("errors.notFound");
  expect(await outcome(compareTrial(admin, { ...first, againstId: plain.id }))).toBe("errors.notFound");
  const shown = [measurements, await getWorkshop(admin, subject), await compareTrial(admin, first)];
  expect(JSON.stringify(shown)).not.toMatch(/Office \d|Score:/);
});

test("a draft that changes nothing gets the calibration's own figures, intervals and all", async () => {
  const { admin, subject, attempt, finish } = await scoredSample(20, { anchors: 36, percent: 20 });
  await finish(await measureDraft(admin, await attempt()));
  const [{ n, spearman, kappaQuadratic, lean }] = await listMeasurements(admin, subject);
  expect(spearman.low).toBeTypeOf("number");
  const { criteria } = await getCalibration(admin, {
    projectId: subject.projectId,
    sourceId: subject.sampleId,
  });
  expect(criteria).toMatchObject([{ n }]);
  for (const [name, estimate] of Object.entries({ spearman, kappaQuadratic, lean })) {
    for (const part of ["value", "low", "high"])
      expect(criteria[0][name][part], name).toBeCloseTo(estimate[part], 12);
  }
});

test("an adopted draft guides new runs, outlives a linguist's edit, and never reaches a linguist", async () => {
  const { lab, admin, linguist, subject, server, systems, rubric, attempt } = await scoredSample(4);
  const [picked] = await repliesOn(subject.sampleId, "tuning");
  const examples = [
    { source: "anchor", outputId: picked.id, reason: "PLANTED reason" },
    { source: "typed", reply: "PLANTED reply", score: 2 },
  ];
  const trial = await attempt({
    rubric: { ...rubric, question: "Kind?" },
    instructions: "PLANTED advice",
    examples,
  });
  for (const _ of [1, 2]) expect(await adoptDraft(admin, { ...trial, version: 1 })).toEqual({ version: 2 });
  const politeness = async () =>
    (await listCriteria(linguist, lab)).find(({ name }) => name === "politeness");
  const adopted = await politeness();
  expect(adopted).toMatchObject({ version: 2, rubric: { question: "Kind?" } });

  const saved = await saveCriterion(linguist, {
    ...lab,
    ...adopted,
    rubric: { ...rubric, question: "Warm?" },
  });
  expect(await outcome(adoptDraft(admin, { ...trial, version: 2 }))).toBe("errors.adoptionStale");
  expect(await listGuidance(admin, lab)).toMatchObject([
    { criterion: "politeness", examples: { length: 2 } },
  ]);
  server.requests.length = 0;
  const { id } = await run(lab, systems[0], subject);
  expect(server.requests).toHaveLength(4);
  for (const { prompt } of server.requests) {
    expect(prompt).toMatch(/Warm\?.*PLANTED advice.*PLANTED reason.*PLANTED reply/s);
  }

  await drawAnchors(admin, { ...lab, runIds: [id] });
  const sent = JSON.stringify([adopted, saved, await politeness(), await scoreAnchors(lab, linguist)]);
  expect(sent).toMatch(/"kind":"anchor".*Warm\?/);
  expect(sent).not.toMatch(new RegExp(`PLANTED|${trial.draftId}|${picked.id}`));
});

test("in a later sample, the pair behind an adopted example stays out of comparisons with the original", async () => {
  const { lab, admin, linguist, subject, systems, attempt, start } = await scoredSample(8);
  const [picked] = await repliesOn(subject.sampleId, "tuning");
  const examples = [{ source: "anchor", outputId: picked.id }];
  await adoptDraft(admin, { ...(await attempt({ examples })), version: 1 });
  const later = await drawAnchors(admin, { ...lab, runIds: [(await run(lab, systems[0], subject)).id] });
  await scoreAnchors(lab, linguist, qualityOf);
  await splitSample(admin, { ...lab, ...later });

  expect((await getWorkshop(admin, lab)).current.examples).toMatchObject([{ reply: picked.text }]);
  expect(await outcome(start({ ...later, examples }))).toBe("ok");
  const bare = await attempt(later);
  expect(await compareTrial(admin, bare)).toMatchObject({ leftOut: 1, sides: [{ n: 3 }, { n: 3 }] });
});

test("a sample, draft or trial of another project is not found", async () => {
  const { admin, subject, rubric, attempt } = await scoredSample(4);
  const { trialId, draftId } = await attempt();
  const input = { ...subject, trialId, draftId, rubric, version: 1, kind: "askAgain" };
  const { projectId } = await newLab();
  for (const [route, call] of Object.entries(routes).filter(([name]) => /workshop(?!.guidance)/.test(name))) {
    expect(await outcome(call(admin, { ...input, projectId })), route).toBe("errors.notFound");
    expect(await outcome(call(admin, input)), route).not.toMatch(/notFound|forms/);
  }
});

test("a draft that changes nothing gives the calibration's figure, though its anchors are scored after it", async () => {
  const { lab, admin, linguist, subject, attempt, finish } = await scoredSample(24, {
    anchors: 16,
    percent: 10,
  });
  // After a top-up of one phenomenon, its anchors have a chance of their own.
  await db().anchorTopUp.create({
    data: { sampleId: subject.sampleId, number: 1, phenomena: ["coherence"], size: 0, probability: 0 },
  });
  await topUpAnchors(admin, { ...subject, size: 20 });
  await finish(await measureDraft(admin, await attempt()));
  for (const scoreTheRest of [false, true]) {
    if (scoreTheRest) await scoreAnchors(lab, linguist, qualityOf);
    const { criteria, weighted } = await getCalibration(admin, { ...lab, sourceId: subject.sampleId });
    const [{ n, lean }] = await listMeasurements(admin, subject);
    expect([weighted, n, lean.value]).toEqual([
      true,
      criteria[0].n,
      expect.closeTo(criteria[0].lean.value, 12),
    ]);
  }
});
