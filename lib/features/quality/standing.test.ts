import { describe, expect, test } from "vitest";
import { db } from "@/lib/server/runtime";
import { outcome } from "@/test/support/outcome";
import { addPairs, pair, pairs } from "@/test/support/pairs";
import { member, members, newLab } from "@/test/support/people";
import { lease, offer, vote } from "@/test/support/tasks";
import { decidePairs } from "../pairs/decide-pairs";
import { getPair } from "../pairs/get-pair";
import { writePair } from "../pairs/write-pair";
import { claimTask } from "../tasks/claim-task";
import { submitTask } from "../tasks/submit-task";
import { listPeople } from "./list-people";
import { setStanding } from "./set-standing";

async function onePair(...votes) {
  const lab = await newLab();
  const [pairId] = await addPairs(lab, [pair(0)]);
  const people = await members(lab, "annotator", 4);
  const cast = async (person, how) => vote(lab, person, await lease(lab, person), how);
  for (const [index, how] of votes.entries()) await cast(people[index], how);
  return {
    lab,
    pairId,
    people,
    cast,
    status: async () => (await getPair(lab.admin, { ...lab, pairId })).status,
    stand: (person, state) => setStanding(lab.admin, { ...lab, ...person, state }),
  };
}

const no = { natural: false };

describe("rejecting a person", () => {
  test("sets their votes aside and reopens what they decided, for others to decide", async () => {
    const { lab, people, cast, status, stand } = await onePair({}, {});
    expect(await stand(people[0], "rejected")).toEqual({ answers: 1, openTasks: 1 });
    expect(await status()).toBe("pending");
    expect(await offer(lab, people[1])).toBeNull();
    await cast(people[2], no);
    await cast(people[3], no);
    expect(await status()).toBe("rejected");
    expect(await db().vote.count({ where: { assignment: { task: { projectId: lab.projectId } } } })).toBe(4);
  });

  test("is undone whole, and whoever took the reopened task loses no work", async () => {
    const { lab, people, status, stand } = await onePair({}, {});
    await stand(people[0], "rejected");
    const reopened = await lease(lab, people[2]);
    expect(await stand(people[0], "active")).toEqual({ answers: 1, openTasks: 0 });
    expect(await status()).toBe("accepted");
    await vote(lab, people[2], reopened, no);
    expect(await status()).toBe("accepted");
    expect(await db().vote.count({ where: { assignmentId: reopened.assignmentId } })).toBe(1);
  });

  test("leaves a pair decided where the others still have a majority", async () => {
    const { people, status, stand } = await onePair(no, {}, {});
    expect(await stand(people[0], "rejected")).toEqual({ answers: 1, openTasks: 0 });
    expect(await status()).toBe("accepted");
  });

  test("takes a dispute that they caused away from the linguists", async () => {
    const { lab, people, status, stand } = await onePair({}, no, { answer: 0 });
    const linguist = await member(lab, "linguist");
    await stand(people[2], "rejected");
    expect([await status(), await offer(lab, linguist, "adjudicate")]).toEqual(["pending", null]);
    await stand(people[2], "paused");
    expect(await status()).toBe("disputed");
    expect(await offer(lab, linguist, "adjudicate")).not.toBeNull();
  });

  test("leaves an admin's or a linguist's decision standing, unless it is that linguist's own", async () => {
    const { lab, pairId, people, status, stand } = await onePair({}, no, { answer: 0 });
    const [linguist, other] = await members(lab, "linguist", 2);
    await submitTask(linguist, {
      ...lab,
      ...(await lease(lab, linguist, "adjudicate")),
      answer: { kind: "adjudicate", accept: true },
    });
    await stand(people[0], "rejected");
    expect(await status()).toBe("accepted");
    await stand(linguist, "rejected");
    expect(await status()).toBe("disputed");
    expect(await offer(lab, other, "adjudicate")).not.toBeNull();
    await decidePairs(lab.admin, { ...lab, pairIds: [pairId], status: "rejected" });
    await stand(linguist, "active");
    expect(await status()).toBe("rejected");
  });

  test("keeps an answer that was on its way, to count if the rejection is undone", async () => {
    const { lab, people, status, stand } = await onePair({});
    const task = await lease(lab, people[1]);
    await stand(people[1], "rejected");
    expect((await vote(lab, people[1], task)).stop.reason.key).toBe("quality.stopped.rejected");
    expect(await status()).toBe("pending");
    await stand(people[1], "active");
    expect(await status()).toBe("accepted");
  });

  test("keeps every count exact while others work", async () => {
    const lab = await newLab();
    await addPairs(lab, pairs(8));
    const people = await members(lab, "annotator", 6);
    async function work(person) {
      for (let task = await offer(lab, person); task; ) ({ task } = await vote(lab, person, task));
    }
    async function waver() {
      for (const state of ["rejected", "active", "rejected"])
        await setStanding(lab.admin, { ...lab, ...people[0], state });
    }
    await work(people[0]);
    await Promise.all([waver(), ...people.slice(1).map(work)]);
    for (const person of people.slice(1)) await work(person);
    const tasks = await db().task.findMany({
      where: { projectId: lab.projectId },
      include: { assignments: { where: { counted: true } } },
    });
    expect(tasks.map(({ open, answered, assignments }) => [open, answered, assignments.length])).toEqual(
      Array(8).fill([false, 2, 2]),
    );
  });
});

test("a paused person gets no work and is told why, and their task goes to someone else", async () => {
  const { lab, people } = await onePair({});
  await lease(lab, people[1]);
  await setStanding(lab.admin, {
    ...lab,
    ...people[1],
    state: "paused",
    note: "Please reread the guidelines.",
  });
  const { task, stop } = await claimTask(people[1], { ...lab, kind: "validate" });
  expect([task, stop.reason.values]).toEqual([null, { note: "Please reread the guidelines." }]);
  expect(await outcome(writePair(people[1], { ...lab, pair: pair(1) }))).toBe("quality.stopped.paused");
  expect(await offer(lab, people[2])).not.toBeNull();
  expect((await listPeople(lab.admin, { ...lab, state: "paused" })).rows).toMatchObject([
    { userId: people[1].userId },
  ]);
});

test("an admin cannot be paused", async () => {
  const lab = await newLab();
  expect(await outcome(setStanding(lab.admin, { ...lab, ...lab.admin, state: "paused" }))).toBe(
    "quality.adminStands",
  );
});

test("agreement is with the other validators of the same pair", async () => {
  const { lab, people } = await onePair(no, {}, {});
  const { rows } = await listPeople(lab.admin, lab);
  const agreement = people.map(({ userId }) => rows.find((row) => row.userId === userId).validator?.agreed);
  expect(agreement).toEqual([0, 0.5, 0.5, undefined]);
});
