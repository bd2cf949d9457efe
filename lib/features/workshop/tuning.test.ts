import { expect, test } from "vitest";
import { fencedReplies } from "@/lib/models/prompts/fence";
import { db } from "@/lib/server/runtime";
import { outcome } from "@/test/support/outcome";
import { pairNumber } from "@/test/support/pairs";
import { carelessScore, qualityOf, repliesOn, scoredSample, script } from "@/test/support/workshop";
import { compareTrial } from "./compare-trial";
import { listTuningReplies } from "./list-tuning-replies";

const careful = { instructions: "Take care." };
const askedAbout = ({ requests }) => requests.map(({ prompt }) => fencedReplies(prompt)[0]).toSorted();
const sum = (values) => values.reduce((total, value) => total + value, 0);
const excess = ({ text }) => carelessScore(text) - qualityOf(text);

/** By the textbook, to check that the right scores reach the statistics. */
function spearman(xs, ys) {
  const centredRanks = (values) =>
    values.map((value) => sum(values.map((other) => Math.sign(value - other))));
  const [a, b] = [xs, ys].map(centredRanks);
  const dot = (u, v) => sum(u.map((value, index) => value * v[index]));
  return dot(a, b) / Math.sqrt(dot(a, a) * dot(b, b));
}

test("a trial asks about the tuning anchors alone, makes no rating, and is compared with the original", async () => {
  const { admin, subject, server, attempt } = await scoredSample(24);
  const tuning = await repliesOn(subject.sampleId, "tuning");
  const texts = tuning.map(({ text }) => text);
  const ratings = await db().rating.count();
  const trial = await attempt(careful);
  expect(trial).toMatchObject({ status: "finished", number: 1, draftNumber: 1, calls: 24, done: 24 });
  expect(askedAbout(server)).toEqual(texts.toSorted());
  expect(await db().rating.count()).toBe(ratings);

  const original = spearman(texts.map(carelessScore), texts.map(qualityOf));
  const lean = sum(tuning.map(excess)) / 24;
  expect(await compareTrial(admin, trial)).toMatchObject({
    verdict: "better",
    sides: [
      { n: 24, items: 12, unscored: 0, spearman: { value: expect.closeTo(1, 9) }, lean: { value: 0 } },
      { n: 24, spearman: { value: expect.closeTo(original, 9) }, lean: { value: expect.closeTo(lean, 9) } },
    ],
    difference: {
      spearman: { value: expect.closeTo(1 - original, 9) },
      lean: { value: expect.closeTo(-lean, 9) },
    },
  });

  const unchanged = await attempt();
  expect(unchanged).toMatchObject({ number: 2, draftNumber: 2, cached: 24 });
  expect(await compareTrial(admin, unchanged)).toMatchObject({
    verdict: "notShown",
    difference: { spearman: { value: 0 } },
  });
  expect(await compareTrial(admin, { ...unchanged, againstId: trial.id })).toMatchObject({
    verdict: "worse",
  });
});

test("an unreadable verdict or a failed call is unscored, and its output leaves both sides", async () => {
  const { admin, subject, server, attempt } = await scoredSample(8);
  const [hedged, rejected] = await repliesOn(subject.sampleId, "tuning");
  server.setScript((request) => {
    if (request.prompt.includes(hedged.text)) return "Score: 3 or 4";
    return request.prompt.includes(rejected.text) ? { status: 400 } : script(request);
  });
  const trial = await attempt(careful);
  expect((await compareTrial(admin, trial)).sides).toMatchObject([
    { n: 6, unscored: 2 },
    { n: 6, unscored: 0 },
  ]);
  const { rows } = await listTuningReplies(admin, { ...subject, scorerId: trial.id });
  expect(rows.slice(-2).map(({ score }) => score)).toEqual([null, null]);
  expect(rows.find(({ outputId }) => outputId === hedged.id).reasoning).toBe("Score: 3 or 4");
});

test("outputs weigh by their chance of being drawn", async () => {
  const { admin, subject, attempt } = await scoredSample(8);
  const tuning = await repliesOn(subject.sampleId, "tuning");
  const rare = tuning.find((reply) => excess(reply) * 8 !== sum(tuning.map(excess)));
  await db().anchor.updateMany({ where: { outputId: rare.id }, data: { inclusionProbability: 0.25 } });
  const trial = await attempt(careful);
  const { sides } = await compareTrial(admin, trial);
  expect(sides[1].lean.value).toBeCloseTo((sum(tuning.map(excess)) + 3 * excess(rare)) / 11, 9);
});

test("the tuning replies come worst first, each with the judge's reasoning and people's scores", async () => {
  const { admin, subject } = await scoredSample(8);
  const { rows, total } = await listTuningReplies(admin, subject);
  const tuning = await repliesOn(subject.sampleId, "tuning");
  expect(total).toBe(8);
  expect(rows.map(({ score, humans }) => Math.abs(score - humans[0]))).toEqual(
    tuning.map((reply) => Math.abs(excess(reply))).toSorted((a, b) => b - a),
  );
  for (const { reply, reasoning, humans } of rows) {
    expect(reasoning).toContain(reply);
    expect(humans).toEqual([qualityOf(reply)]);
  }
});

test("a picked example carries people's score, and its whole pair leaves both sides of any comparison", async () => {
  const { admin, subject, server, attempt } = await scoredSample(8);
  const [picked] = await repliesOn(subject.sampleId, "tuning");
  const plain = await attempt(careful);
  server.requests.length = 0;
  const example = { source: "anchor", outputId: picked.id, reason: "Too curt.", score: 9, reply: "Forged" };
  const taught = await attempt({ ...careful, examples: [example] });

  expect(server.requests[0].prompt).toContain(`Example 1, which is at level ${qualityOf(picked.text)} `);
  expect(server.requests[0].prompt).toContain(`${picked.text}\nWhy:\nToo curt.`);
  expect(askedAbout(server).map(pairNumber)).not.toContain(pairNumber(picked.text));
  for (const input of [taught, { ...taught, againstId: plain.id }, { ...plain, againstId: taught.id }]) {
    expect(await compareTrial(admin, input)).toMatchObject({ leftOut: 2, sides: [{ n: 6 }, { n: 6 }] });
  }
  expect(await compareTrial(admin, plain)).toMatchObject({ leftOut: 0, sides: [{ n: 8 }, { n: 8 }] });
});

test("an untouched anchor is no example, whether picked, pasted in or written to the database", async () => {
  const { subject, start, attempt } = await scoredSample(4);
  const [{ id: outputId, text }] = await repliesOn(subject.sampleId, "untouched");
  const refusal = (example) => outcome(start({ examples: [example] }));
  const typed = { source: "typed", reply: "Kindly shut it.", score: 4 };
  expect(await refusal({ source: "anchor", outputId })).toBe("examples.0: errors.exampleNotTuning");
  expect(await refusal({ ...typed, reply: text.toUpperCase().replace(" ", "  ") })).toBe(
    "examples.0.reply: errors.exampleRepeatsAnchor",
  );
  expect(await refusal({ ...typed, context: `Office ${pairNumber(text)} is cold.` })).toBe(
    "examples.0.context: errors.exampleRepeatsAnchor",
  );

  const { draftId, trialId } = await attempt({ examples: [typed] });
  const example = {
    draftId,
    outputId,
    position: 1,
    context: "",
    task: "",
    reply: text,
    score: 3,
    reason: "",
  };
  const byDatabase = "an untouched reply cannot be used for tuning";
  await expect(db().draftExample.create({ data: example })).rejects.toThrow(byDatabase);
  const call = { trialId, outputId };
  await expect(db().trialCall.create({ data: call })).rejects.toThrow(byDatabase);
});
