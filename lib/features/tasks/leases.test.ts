import { expect, test } from "vitest";
import { db } from "@/lib/server/runtime";
import { tally } from "@/test/support/outcome";
import { addPairs, pairNumber, pairs } from "@/test/support/pairs";
import { members, newLab } from "@/test/support/people";
import { lease, letLeaseRunOut, offer, vote } from "@/test/support/tasks";
import { getPair } from "../pairs/get-pair";
import { claimTask } from "./claim-task";
import { getMyWork } from "./get-my-work";
import { skipTask } from "./skip-task";

async function crowd(people, pairCount, settings = {}) {
  const lab = await newLab(settings);
  const [pairId] = await addPairs(lab, pairs(pairCount));
  const firstPair = () => getPair(lab.admin, { ...lab, pairId });
  return { lab, people: await members(lab, "annotator", people), firstPair };
}

const numberOf = (task) => (task ? pairNumber(task.view.question.context) : null);

test("50 annotators claiming at once fill every place, and not one more", async () => {
  const { lab, people } = await crowd(50, 8, { reviewers: 3 });
  const claimAll = async () => tally((await Promise.all(people.map((p) => offer(lab, p)))).map(numberOf));
  const full = (count) => Object.fromEntries(Array.from({ length: count }, (_, n) => [n, 3]));
  expect(await claimAll()).toEqual({ ...full(8), null: 26 });

  // With 48 places for 50 people, just two may be turned away.
  await addPairs(lab, pairs(16));
  expect(await claimAll()).toEqual({ ...full(16), null: 2 });

  const leases = { task: { projectId: lab.projectId } };
  await db().assignment.updateMany({ where: leases, data: { expiresAt: new Date(Date.now() - 60_000) } });
  expect(await claimAll()).toEqual({ ...full(16), null: 2 });
  expect(await db().assignment.count({ where: { ...leases, state: "leased" } })).toBe(48);
});

test("a person holds one lease, however many tabs ask, for the project's length of time", async () => {
  const { lab, people } = await crowd(1, 5, { leaseMinutes: 30 });
  const tasks = await Promise.all(Array.from({ length: 6 }, () => lease(lab, people[0])));
  const held = await db().assignment.findMany({ where: { userId: people[0].userId } });
  expect(tally(tasks.map(({ assignmentId }) => assignmentId))).toEqual({ [held[0].id]: 6 });
  expect(held).toHaveLength(1);
  expect((held[0].expiresAt - held[0].leasedAt) / 60_000).toBeCloseTo(30, -1);
});

test("a submit that is repeated, at once or later, stores one answer and gives one next task", async () => {
  const { lab, people, firstPair } = await crowd(1, 3);
  const task = await lease(lab, people[0]);
  const results = await Promise.all(Array.from({ length: 6 }, () => vote(lab, people[0], task)));
  results.push(await vote(lab, people[0], task, { natural: false }));
  expect(results[0]).toMatchObject({ progress: { done: 1, waiting: 2, skipped: 0 } });
  for (const result of results) expect(result).toEqual(results[0]);
  expect(await firstPair()).toMatchObject({
    status: "pending",
    reviews: [{ vote: { natural: true }, late: false }],
  });
});

test("a lease that runs out frees its place, and work sent after that is kept but decides nothing", async () => {
  const { lab, people, firstPair } = await crowd(2, 1, { reviewers: 1 });
  const [slow, quick] = people;
  const first = await lease(lab, slow);
  expect(await offer(lab, quick)).toBeNull();
  await letLeaseRunOut(first);
  const second = await lease(lab, quick);

  await vote(lab, slow, first, { natural: false });
  expect(await firstPair()).toMatchObject({ status: "pending", reviews: [{ late: true, counted: false }] });
  await vote(lab, quick, second);
  expect(await firstPair()).toMatchObject({
    status: "accepted",
    reviews: [{}, { late: false, counted: true }],
  });
});

test("late work counts while its place is still free", async () => {
  const { lab, people, firstPair } = await crowd(1, 1, { reviewers: 1 });
  const task = await lease(lab, people[0]);
  await letLeaseRunOut(task);
  await getMyWork(people[0], lab);
  await vote(lab, people[0], task);
  expect(await firstPair()).toMatchObject({ status: "accepted", reviews: [{ late: true, counted: true }] });
});

test("a skipped task goes to others at once, and comes back only when asked for", async () => {
  const { lab, people } = await crowd(2, 2, { reviewers: 1 });
  const [skipper, other] = people;
  const first = await lease(lab, skipper);
  await skipTask(skipper, { ...lab, ...first });
  const { task: second } = await skipTask(skipper, { ...lab, ...first });
  expect(numberOf(second)).toBe(1);
  const none = { task: null, ahead: null, stop: null, progress: { done: 0, waiting: 0, skipped: 2 } };
  expect(await skipTask(skipper, { ...lab, ...second })).toEqual(none);
  expect(await claimTask(skipper, { ...lab, kind: "validate" })).toEqual(none);

  expect(numberOf(await lease(lab, other))).toBe(0);
  const { task } = await claimTask(skipper, { ...lab, kind: "validate", includeSkipped: true });
  expect(numberOf(task)).toBe(1);
});

test("a task whose lease ran out comes back to its holder on request, and to nobody else", async () => {
  const { lab, people, firstPair } = await crowd(3, 1, { reviewers: 1 });
  const task = await lease(lab, people[0]);
  await letLeaseRunOut(task);
  await vote(lab, people[1], await lease(lab, people[1]));
  const resume = async (person) =>
    (await claimTask(person, { ...lab, kind: "validate", resume: task.assignmentId })).task;
  expect(await resume(people[2])).toBeNull();
  expect(await resume(people[0])).toEqual(task);
  await vote(lab, people[0], task);
  expect(await resume(people[0])).toBeNull();
  expect((await firstPair()).reviews.at(-1)).toMatchObject({ late: true, counted: false });
});
