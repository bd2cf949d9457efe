import { expect, test } from "vitest";
import { db } from "@/lib/server/runtime";
import { tally } from "@/test/support/outcome";
import { addPairs, pair, pairNumber, pairs } from "@/test/support/pairs";
import { members } from "@/test/support/people";
import { round, verifyAll } from "@/test/support/rounds";
import { lease, vote } from "@/test/support/tasks";
import { decidePairs } from "../pairs/decide-pairs";
import { controlVerdicts } from "./control-verdicts";
import { getRound } from "./get-round";

const replies = (seen) => seen.map(({ view }) => view.reply).sort();

test("no constant answer pays: it fails the controls of one mode or the fools of the other", async () => {
  const { lab, send, another, others } = await round(4);
  for (const reply of ["Shut it.", "SLY rude"]) await send(reply);
  await (await another({ name: "Fitting", mode: "fitting" })).send("Brr.");
  const [yes, no] = others;
  const seen = await verifyAll(lab, yes, () => true);
  await verifyAll(lab, no, () => false);

  expect(replies(seen)).toEqual(["Brr.", "SLY rude", "Shut it.", expect.stringContaining("Would you mind")]);
  expect(new Set(seen.map(({ view }) => Object.keys(view).join())).size).toBe(1);
  const verdicts = await controlVerdicts(db(), lab.projectId);
  for (const { userId } of [yes, no]) {
    const own = verdicts.filter((verdict) => verdict.userId === userId);
    expect(tally(own.map(({ correct }) => correct))).toEqual({ true: 1, false: 1 });
  }
});

test("with no unfitting reply to hand, a fitting fool's control is a reply to another task", async () => {
  const tasks = pairs(2, (n) => ({ prompt_for_generation: `Ask for thing ${n}.` }));
  const { lab, send, others } = await round(tasks, { mode: "fitting" });
  await send("Brr.");
  const { view } = (await verifyAll(lab, others[0], () => false)).find(({ view }) => view.reply !== "Brr.");
  expect(view.reply).toBe(pair(1 - pairNumber(view.context)).reference[0]);
  expect(await controlVerdicts(db(), lab.projectId)).toEqual([{ userId: others[0].userId, correct: true }]);
});

test("a question comes with its key marked, and its control with a wrong option marked", async () => {
  const { lab, ask, others } = await round(2, { mode: "question" });
  await ask("Why?", ["Cold", "SLY hot", "Wet"], 0);
  const seen = (await verifyAll(lab, others[0], () => true)).map(({ view }) => view);
  const [fool, control] = seen[0].task === "Why?" ? seen : seen.toReversed();
  expect(fool).toMatchObject({ reply: "Cold", options: expect.arrayContaining(["Cold", "SLY hot", "Wet"]) });
  expect(Object.keys(control)).toEqual(Object.keys(fool));
  expect(["A question", "A joke", "A threat"]).toContain(control.reply);
  expect(await controlVerdicts(db(), lab.projectId)).toMatchObject([{ correct: false }]);
});

test("whoever validated a pair never gets its reference as a control, and admins hear when that leaves nobody", async () => {
  const { lab, ids, send, others, situation } = await round(1);
  const [first] = await addPairs(lab, [pair(1)]);
  for (const person of others.slice(0, 2)) await vote(lab, person, await lease(lab, person));
  await decidePairs(lab.admin, { ...lab, pairIds: [first], status: "rejected" });
  await send("SLY", undefined, await situation());
  expect(replies(await verifyAll(lab, others[0], () => false))).toEqual(["SLY"]);
  expect((await getRound(lab.admin, ids)).round.uncontrolled).toBe(0);

  await send("SLY too", others[2]);
  expect((await getRound(lab.admin, ids)).round.uncontrolled).toBe(2);
});

test("a control that is used again gets more places, and nobody meets it twice", async () => {
  const { lab, send, others, situation } = await round(1);
  const at = await situation();
  await send("SLY");
  const seen = [];
  for (const person of others.slice(0, 2)) seen.push(await verifyAll(lab, person, () => false));
  const [newcomer] = await members(lab, "annotator", 1);
  await send("SLY too", others[2], at);
  expect(replies(seen[0])).toEqual(["SLY", pair(0).reference[0]]);
  expect(replies(await verifyAll(lab, others[0], () => false))).toEqual(["SLY too"]);
  expect(replies(await verifyAll(lab, newcomer, () => false))).toEqual(["SLY too", pair(0).reference[0]]);
});

test("a control is in its fool's language", async () => {
  const { lab, send, others, situation } = await round(pairs(6, (n) => ({ language: n < 3 ? "zh" : "en" })));
  const at = await situation();
  await send("SLY", undefined, at);
  const seen = await verifyAll(lab, others[0], () => false);
  expect(seen.map(({ view }) => view.language)).toEqual([at.language, at.language]);
});

test("a verify task with neither attempt nor control shows the first reference, and is no control", async () => {
  const { lab, others, situation } = await round(1);
  const data = {
    projectId: lab.projectId,
    kind: "verify",
    revisionId: (await situation()).id,
    needed: 1,
    barred: [],
  };
  await db().task.create({ data });
  expect(replies(await verifyAll(lab, others[0], () => true))).toEqual(pair(0).reference);
  expect(await controlVerdicts(db(), lab.projectId)).toEqual([]);
});
