import { expect, test } from "vitest";
import { inChinese } from "@/lib/domain/starter/in-chinese";
import { starterPairs } from "@/lib/domain/starter/pairs";
import { db } from "@/lib/server/runtime";
import { addPairs, pair, pairs } from "@/test/support/pairs";
import { member, members, newLab } from "@/test/support/people";
import { lease, offer, vote } from "@/test/support/tasks";
import { getPair } from "../pairs/get-pair";
import { writePair } from "../pairs/write-pair";
import { listPhenomena } from "../phenomena/list-phenomena";
import { revealPair } from "../tasks/reveal-pair";
import { submitTask } from "../tasks/submit-task";
import { getPerson } from "./get-person";
import { setRules } from "./set-rules";

const evidenceOn = async (lab, person) =>
  (await getPerson(lab.admin, { ...lab, ...person })).lapses.rows.map(({ evidence }) =>
    evidence.key.split(".").at(-1),
  );

const chinese = starterPairs.filter(({ language }) => language === "zh");

test("a written pair is flagged for what is wrong with it, and an honest one for nothing", async () => {
  const lab = await newLab();
  const [{ example }] = await listPhenomena(lab.admin, lab);
  const cases = [
    [{ pair: chinese[0], milliseconds: 240_000, pastedCharacters: 20 }, []],
    [{ pair: chinese[5], milliseconds: 5000 }, ["wroteFast"]],
    [{ pair: chinese[10], pastedCharacters: 5000 }, ["pasted"]],
    [{ pair: { ...chinese[0], context: `有一天，${chinese[0].context}` } }, ["nearDuplicate"]],
    [{ pair: example }, ["nearExample"]],
    [{ pair: inChinese.example(example) }, ["nearExample"]],
    [{ pair: pair(1, { options: ["A question", "A request ✓"] }) }, ["marked"]],
  ];
  const writers = await members(lab, "annotator", cases.length);
  for (const [index, [input, evidence]] of cases.entries()) {
    await writePair(writers[index], { ...lab, ...input });
    expect(await evidenceOn(lab, writers[index])).toEqual(evidence);
  }
});

test("another project's pair is nobody's original", async () => {
  await addPairs(await newLab(), [chinese[1]]);
  const lab = await newLab();
  const writer = await member(lab, "annotator");
  await writePair(writer, { ...lab, pair: chinese[1] });
  expect(await evidenceOn(lab, writer)).toEqual([]);
});

test("a copy that validators pass goes to a linguist with its original, and a third copy pauses its writer", async () => {
  const lab = await newLab({ reviewers: 1 });
  await setRules(lab.admin, { ...lab, enforced: true });
  await addPairs(lab, [pair(0)], true);
  const [writer, validator] = await members(lab, "annotator", 2);
  const { pairId } = await writePair(writer, { ...lab, pair: pair(1) });
  await vote(lab, validator, await lease(lab, validator));
  expect(await getPair(writer, { ...lab, pairId })).toMatchObject({ status: "disputed", concerns: [] });
  const { view } = await lease(lab, await member(lab, "linguist"), "adjudicate");
  expect(view.concerns).toMatchObject([{ original: pair(0) }]);

  for (const n of [2, 3]) await writePair(writer, { ...lab, pair: pair(n) });
  expect(await getPerson(lab.admin, { ...lab, ...writer })).toMatchObject({ state: "paused", rule: "flags" });
});

test("an answer is too fast by its time on screen, which cannot be longer than its lease", async () => {
  const lab = await newLab({ reviewers: 3 });
  await addPairs(lab, [pair(0, { context: "字".repeat(3000) })]);
  for (const [leasedAgo, milliseconds, evidence] of [
    [600_000, 300_000, []],
    [600_000, 1000, ["readFast"]],
    [0, 300_000, ["readFast"]],
  ]) {
    const person = await member(lab, "annotator");
    const task = await lease(lab, person);
    await db().assignment.update({
      where: { id: task.assignmentId },
      data: { leasedAt: new Date(Date.now() - leasedAgo) },
    });
    await revealPair(person, { ...lab, ...task, answer: 1 });
    await submitTask(person, {
      ...lab,
      ...task,
      milliseconds,
      answer: { kind: "validate", natural: true, halvesMatch: true },
    });
    expect(await evidenceOn(lab, person)).toEqual(evidence);
  }
});

test("the same option twelve times is flagged once, unless it was right", async () => {
  const lab = await newLab();
  await addPairs(lab, pairs(14));
  const [clicker, reader] = await members(lab, "annotator", 2);
  for (const [person, answer] of [
    [clicker, 0],
    [reader, 1],
  ]) {
    for (let task = await offer(lab, person); task; ) ({ task } = await vote(lab, person, task, { answer }));
  }
  const streaks = async (person) => (await evidenceOn(lab, person)).filter((key) => key !== "readFast");
  expect([await streaks(clicker), await streaks(reader)]).toEqual([["sameOption"], []]);
});
