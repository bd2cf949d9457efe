import { describe, expect, test } from "vitest";
import { db } from "@/lib/server/runtime";
import { outcome } from "@/test/support/outcome";
import { addPairs, pair } from "@/test/support/pairs";
import { member, members, newLab } from "@/test/support/people";
import { lease, offer, vote } from "@/test/support/tasks";
import { setRoles } from "../members/set-roles";
import { getPair } from "../pairs/get-pair";
import { writePair } from "../pairs/write-pair";
import { revealPair } from "./reveal-pair";
import { submitTask } from "./submit-task";

async function writtenPair(settings = {}) {
  const lab = await newLab(settings);
  const [writer, ...validators] = await members(lab, "annotator", 5);
  const { pairId } = await writePair(writer, { ...lab, pair: pair(0) });
  async function cast(...votes) {
    for (const choice of votes) {
      const validator = validators.shift();
      await vote(lab, validator, await lease(lab, validator), choice);
    }
    return getPair(lab.admin, { ...lab, pairId });
  }
  return { lab, writer, validators, pairId, cast };
}

test("nobody validates what they wrote or imported", async () => {
  const { lab, writer } = await writtenPair();
  expect(await offer(lab, writer)).toBeNull();
  await setRoles(lab.admin, { ...lab, ...lab.admin, roles: ["admin", "annotator"] });
  await addPairs(lab, [pair(1)]);
  const { task } = await vote(lab, lab.admin, await lease(lab, lab.admin));
  expect(task).toBeNull();
  expect((await lease(lab, writer)).view.question.context).toBe(pair(1).context);
});

test("the key is absent until the question is answered, and the first answer stands", async () => {
  const { lab, validators, pairId } = await writtenPair();
  const [validator, other] = validators;
  const task = await lease(lab, validator);
  const { context, prompt_for_understanding: prompt, options } = pair(0);
  expect(task).toStrictEqual({
    assignmentId: expect.any(String),
    view: { kind: "validate", question: { context, prompt, options, language: "en" }, revealed: null },
  });
  const input = { ...lab, ...task };
  const early = submitTask(validator, {
    ...input,
    answer: { kind: "validate", natural: true, halvesMatch: true },
  });
  expect(await outcome(early)).toBe("errors.answerFirst");
  expect(await outcome(getPair(validator, { ...lab, pairId }))).toBe("errors.notFound");
  expect(await outcome(revealPair(other, { ...input, answer: 0 }))).toBe("errors.notFound");
  expect(await outcome(revealPair(validator, { ...input, answer: 4 }))).toBe(
    "answer: forms.answerOutOfRange",
  );

  const revealed = { blindAnswer: 0, pair: pair(0) };
  expect(await revealPair(validator, { ...input, answer: 0 })).toMatchObject({ revealed });
  expect(await revealPair(validator, { ...input, answer: 1 })).toMatchObject({ revealed });
  expect((await lease(lab, validator)).view).toMatchObject({ revealed });
});

test("a pair with no question is shown whole, and needs no answer", async () => {
  const lab = await newLab({ reviewers: 1 });
  const [pairId] = await addPairs(lab, [
    pair(0, { prompt_for_understanding: null, options: [], answer: null }),
  ]);
  const validator = await member(lab, "annotator");
  const task = await lease(lab, validator);
  expect(task.view.revealed.pair.reference).toEqual(pair(0).reference);
  await submitTask(validator, { ...lab, ...task, answer: { kind: "validate", natural: true } });
  expect(await getPair(lab.admin, { ...lab, pairId })).toMatchObject({ status: "accepted" });
});

test("a validator who finds a pair unnatural must say why, and its writer sees nothing until it is decided", async () => {
  const { lab, writer, validators, pairId } = await writtenPair();
  const [validator] = validators;
  const task = await lease(lab, validator);
  await revealPair(validator, { ...lab, ...task, answer: 1 });
  const send = (reason) =>
    outcome(
      submitTask(validator, {
        ...lab,
        ...task,
        answer: { kind: "validate", natural: false, halvesMatch: true, ...reason },
      }),
    );
  expect(await send({})).toBe("answer.fault: quality.giveReason");
  expect(await send({ comment: "Nobody talks like this." })).toBe("ok");
  expect(await getPair(writer, { ...lab, pairId })).toMatchObject({ status: "pending", reviews: [] });
});

describe("validators decide", () => {
  test.for([
    ["two who find it sound", [{}, {}], "accepted"],
    ["two who find it flawed", [{ natural: false }, { halvesMatch: false }], "rejected"],
    ["two who agree on another answer", [{ answer: 0 }, { answer: 0 }], "rejected"],
    ["a third who sides with the key", [{}, { answer: 0 }, {}], "accepted"],
    ["a third who sides with the critic", [{}, { natural: false }, { natural: false }], "rejected"],
  ])("%s", async ([, votes, status]) => {
    const { lab, validators, cast } = await writtenPair();
    expect(await cast(...votes.slice(0, -1))).toMatchObject({ status: "pending" });
    expect(await cast(votes.at(-1))).toMatchObject({ status, decidedBy: "validators" });
    expect(await offer(lab, validators[0])).toBeNull();
  });

  test("in the numbers that the project sets", async () => {
    const { cast } = await writtenPair({ reviewers: 4, tieBreakers: 0 });
    expect(await cast({}, {}, { natural: false })).toMatchObject({ status: "pending" });
    expect(await cast({ natural: false })).toMatchObject({ status: "disputed" });
  });
});

test.for([true, false])(
  "with no majority, a linguist who had no part in it decides (accept: %s)",
  async (accept) => {
    const { lab, writer, validators, pairId, cast } = await writtenPair();
    const [voter] = validators;
    const linguist = await member(lab, "linguist");
    await cast({}, { answer: 0 });
    expect(await offer(lab, linguist, "adjudicate")).toBeNull();
    expect(await cast({ natural: false })).toMatchObject({ status: "disputed", decidedBy: null });

    for (const person of [writer, voter]) {
      await setRoles(lab.admin, { ...lab, ...person, roles: ["annotator", "linguist"] });
      expect(await offer(lab, person, "adjudicate")).toBeNull();
    }
    const task = await lease(lab, linguist, "adjudicate");
    expect(task.view.votes).toHaveLength(3);
    const names = await db().user.findMany({ select: { id: true, name: true } });
    for (const text of names.flatMap(Object.values)) expect(JSON.stringify(task.view)).not.toContain(text);
    await submitTask(linguist, { ...lab, ...task, answer: { kind: "adjudicate", accept } });

    const status = accept ? "accepted" : "rejected";
    expect(await getPair(lab.admin, { ...lab, pairId })).toMatchObject({
      status,
      decidedBy: "linguist",
      reviews: { length: 4 },
    });
    const { reviews } = await getPair(writer, { ...lab, pairId });
    expect(reviews.map(({ vote }) => vote?.fault)).toContain("wording");
    expect(reviews.at(-1)).toMatchObject({ adjudication: { accept } });
    const assignments = await db().assignment.findMany({ select: { id: true } });
    for (const text of [...names, ...assignments].flatMap(Object.values)) {
      expect(JSON.stringify(reviews)).not.toContain(text);
    }
  },
);
