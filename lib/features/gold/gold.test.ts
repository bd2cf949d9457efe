import { expect, test } from "vitest";
import { outcome } from "@/test/support/outcome";
import { addPairs, pair, pairNumber, pairs } from "@/test/support/pairs";
import { member, members, newLab } from "@/test/support/people";
import { lease, offer, vote } from "@/test/support/tasks";
import { decidePairs } from "../pairs/decide-pairs";
import { getPair } from "../pairs/get-pair";
import { listPairs } from "../pairs/list-pairs";
import { getPerson } from "../quality/get-person";
import { setRules } from "../quality/set-rules";
import { setStanding } from "../quality/set-standing";
import { claimTask } from "../tasks/claim-task";
import { skipTask } from "../tasks/skip-task";
import { addGold } from "./add-gold";
import { listGold } from "./list-gold";
import { makeGold } from "./make-gold";
import { retireGold } from "./retire-gold";

/** Gold pairs are numbered from 100, and the odd ones are flawed. */
async function labWithGold(real = 20) {
  const lab = await newLab();
  await addPairs(lab, pairs(real));
  for (let n = 100; n < 108; n++) await addGold(lab.admin, { ...lab, pair: pair(n), good: n % 2 === 0 });
  await setRules(lab.admin, { ...lab, enforced: true, wordsPerMinute: 100_000, flaggedBar: 1 });
  return lab;
}

/** Returns every answer that the person was sent. */
async function workAll(lab, person, natural) {
  const sent = [await claimTask(person, { ...lab, kind: "validate" })];
  for (let { task } = sent[0]; task; { task } = sent.at(-1)) {
    sent.push(await vote(lab, person, task, { natural: natural(pairNumber(task.view.question.context)) }));
  }
  return sent;
}

const careful = (n) => n < 100 || n % 2 === 0;

test("gold is mixed into a person's work, and neither a task nor the progress shows which it is", async () => {
  const lab = await labWithGold(12);
  const person = await member(lab, "annotator");
  const sent = await workAll(lab, person, careful);
  const tasks = sent.flatMap(({ task }) => task ?? []);
  const gold = tasks.filter(({ view }) => pairNumber(view.question.context) >= 100);
  expect(gold.length).toBeGreaterThanOrEqual(5);
  expect(tasks).toHaveLength(12 + gold.length);
  expect(new Set(tasks.map(({ view }) => JSON.stringify(view).replace(/\d+/g, ""))).size).toBe(1);
  expect(sent.map(({ progress }) => progress.waiting)).toEqual(sent.map((_, done) => tasks.length - done));
  expect(await getPerson(lab.admin, { ...lab, ...person })).toMatchObject({
    state: "active",
    gold: gold.length,
    goldRight: gold.length,
  });
});

test("skipping lowers the count by one, whether or not the task was gold", async () => {
  const lab = await labWithGold(6);
  const person = await member(lab, "annotator");
  const waiting = [];
  for (
    let next = await claimTask(person, { ...lab, kind: "validate" });
    next.task;
    next = await skipTask(person, { ...lab, ...next.task })
  ) {
    waiting.push(next.progress.waiting);
  }
  expect(waiting.length).toBeGreaterThan(6);
  expect(waiting).toEqual(waiting.map((_, done) => waiting.length - done));
});

test("someone who accepts everything is paused within 18 tasks, and starts afresh if an admin lets them go on", async () => {
  const lab = await labWithGold();
  const person = await member(lab, "annotator");
  const sent = await workAll(lab, person, () => true);
  expect(sent.length - 1).toBeLessThanOrEqual(18);
  expect(sent.at(-1).stop.reason.key).toBe("quality.stopped.paused");
  const quality = await getPerson(lab.admin, { ...lab, ...person });
  expect(quality).toMatchObject({ state: "paused", rule: "acceptsAll", badGold: 3, badGoldRight: 0 });
  expect(quality.lapses.rows.filter(({ kind }) => kind === "missedGold")).toHaveLength(3);

  await setStanding(lab.admin, { ...lab, ...person, state: "active" });
  expect((await workAll(lab, person, (n) => n >= 100 || n % 5 > 0)).at(-1).stop).toBeNull();
});

test("rules that are switched off pause nobody, and retired gold judges nobody", async () => {
  const lab = await labWithGold(14);
  await setRules(lab.admin, { ...lab, enforced: false });
  const person = await member(lab, "annotator");
  await workAll(lab, person, () => true);
  expect(await getPerson(lab.admin, { ...lab, ...person })).toMatchObject({
    state: "active",
    badGoldRight: 0,
  });
  for (const { id } of (await listGold(lab.admin, lab)).rows)
    await retireGold(lab.admin, { ...lab, goldId: id, retired: true });
  expect(await getPerson(lab.admin, { ...lab, ...person })).toMatchObject({ gold: 0 });
  expect(await workAll(lab, await member(lab, "annotator"), () => true)).toHaveLength(14 + 1);
});

test("two failed attention checks pause a person", async () => {
  const lab = await newLab();
  await addPairs(lab, pairs(8));
  for (const n of [100, 101])
    await addGold(lab.admin, { ...lab, pair: pair(n, { answer: 3 }), use: "attention", good: true });
  await setRules(lab.admin, { ...lab, enforced: true, flaggedBar: 1 });
  const person = await member(lab, "annotator");
  await workAll(lab, person, () => true);
  expect(await getPerson(lab.admin, { ...lab, ...person })).toMatchObject({
    rule: "attention",
    attention: 2,
    attentionRight: 0,
  });
});

test("gold never comes alone, or in another language than the work", async () => {
  const lab = await newLab();
  await addGold(lab.admin, { ...lab, pair: pair(100), good: true });
  const person = await member(lab, "annotator");
  expect(await offer(lab, person)).toBeNull();
  await addPairs(
    lab,
    pairs(4, () => ({ language: "zh" })),
  );
  expect(await workAll(lab, person, careful)).toHaveLength(4 + 1);
});

test("gold is in no list of pairs, and cannot be accepted", async () => {
  const lab = await newLab();
  await addGold(lab.admin, { ...lab, pair: pair(100), good: true });
  const pairIds = await addPairs(lab, [pair(100)]);
  expect((await listPairs(lab.admin, lab)).total).toBe(1);
  expect(await outcome(getPair(lab.admin, { ...lab, pairId: pairIds[0] }))).toBe("errors.notFound");
  expect(await decidePairs(lab.admin, { ...lab, pairIds, status: "accepted" })).toEqual({ changed: 1 });
});

test("gold made of the starter set is marked as model-written, and uses no situation twice", async () => {
  const lab = await newLab();
  const order = { ...lab, from: "starter", language: "zh", count: 10 } as const;
  expect(await makeGold(lab.admin, order)).toEqual({ made: 10 });
  await makeGold(lab.admin, { ...order, use: "attention", count: 200 });
  const { rows } = await listGold(lab.admin, lab);
  expect(new Set(rows.map(({ pair }) => pair.context)).size).toBe(rows.length);
  expect(rows.every(({ modelWritten, pair }) => modelWritten && pair.language === "zh")).toBe(true);
  expect(await outcome(makeGold(lab.admin, order))).toBe("from: gold.noSources");
});

test("gold made of accepted pairs never goes to those who validated them", async () => {
  const lab = await newLab({ reviewers: 1 });
  await addPairs(lab, [pair(100)]);
  const [validator, newcomer] = await members(lab, "annotator", 2);
  await vote(lab, validator, await lease(lab, validator));
  await makeGold(lab.admin, { ...lab, from: "accepted", language: "en", count: 1 });
  await addPairs(lab, pairs(3));
  expect((await claimTask(validator, { ...lab, kind: "validate" })).progress.waiting).toBe(3);
  await addPairs(lab, pairs(4));
  expect((await claimTask(newcomer, { ...lab, kind: "validate" })).progress.waiting).toBe(3 + 1);
});
