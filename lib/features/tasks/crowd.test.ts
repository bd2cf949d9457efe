import { expect, test } from "vitest";
import { db } from "@/lib/server/runtime";
import { seededRandom } from "@/lib/stats/random";
import { outcome } from "@/test/support/outcome";
import { addPairs, pair, pairs } from "@/test/support/pairs";
import { members, newLab } from "@/test/support/people";
import { letLeaseRunOut, offer, vote } from "@/test/support/tasks";
import { decidePairs } from "../pairs/decide-pairs";
import { revisePair } from "../pairs/revise-pair";
import { claimTask } from "./claim-task";
import { skipTask } from "./skip-task";
import { submitTask } from "./submit-task";

const steps = 14;

async function annotate(lab, person, random) {
  const abandoned = [];
  const choice = () => ({ answer: Math.floor(random() * 3), natural: random() < 0.8 });
  for (let step = 0; step < steps; step++) {
    const { task } = await claimTask(person, { ...lab, kind: "validate", includeSkipped: random() < 0.1 });
    const roll = random();
    if (abandoned.length > 0 && random() < 0.5) await vote(lab, person, abandoned.pop(), choice());
    else if (!task) continue;
    else if (roll < 0.2) await skipTask(person, { ...lab, ...task });
    else if (roll < 0.45) await letLeaseRunOut(task).then(() => abandoned.push(task));
    else if (roll < 0.55) await Promise.all([vote(lab, person, task), skipTask(person, { ...lab, ...task })]);
    else await vote(lab, person, task, choice());
  }
}

async function adjudicate(lab, person, random) {
  for (let step = 0; step < 2 * steps; step++) {
    const task = await offer(lab, person, "adjudicate");
    if (task)
      await submitTask(person, { ...lab, ...task, answer: { kind: "adjudicate", accept: random() < 0.5 } });
  }
}

/** Meddles with the pairs that people are working on just now. */
async function administer(lab, random) {
  for (let step = 0; step < steps; step++) {
    const where = { projectId: lab.projectId, open: true, taken: { gt: 0 } };
    const task = await db().task.findFirst({
      where,
      include: { revision: true },
      orderBy: { answered: "desc" },
    });
    const { pairId, number: revision } = task?.revision ?? {};
    if (!pairId) await offer(lab, lab.admin, "anchor");
    else if (random() < 0.5) await decidePairs(lab.admin, { ...lab, pairIds: [pairId], status: "accepted" });
    else await outcome(revisePair(lab.admin, { ...lab, pairId, revision, pair: pair(random()) }));
  }
}

test("whatever a crowd does at once, the counters match the rows and no pair is stranded", async () => {
  const lab = await newLab();
  await addPairs(lab, pairs(50));
  const [annotators, linguists] = [await members(lab, "annotator", 14), await members(lab, "linguist", 2)];
  await Promise.all([
    ...annotators.map((person, n) => annotate(lab, person, seededRandom(`annotator ${n}`))),
    ...linguists.map((person, n) => adjudicate(lab, person, seededRandom(`linguist ${n}`))),
    ...[1, 2].map((n) => administer(lab, seededRandom(`admin ${n}`))),
  ]);

  const tasks = await db().task.findMany({
    include: { revision: true, assignments: { include: { vote: true, adjudication: true } } },
  });
  for (const { assignments, taken, answered, needed, open, barred } of tasks) {
    const counted = assignments.filter((work) => work.counted).length;
    const leased = assignments.filter(({ state }) => state === "leased").length;
    expect({ taken, answered }).toEqual({ taken: counted + leased, answered: counted });
    expect(needed).toBeLessThanOrEqual(3);
    if (open) expect(answered).toBeLessThan(needed);
    for (const work of assignments) {
      expect(Boolean(work.vote ?? work.adjudication)).toBe(work.state === "submitted");
      if (work.counted) expect(barred).not.toContain(work.userId);
    }
  }
  for (const { id, status } of await db().pair.findMany()) {
    const open = tasks.filter((task) => task.open && task.revision.pairId === id);
    const awaited = { pending: [["validate", true]], disputed: [["adjudicate", true]] }[status] ?? [];
    expect(
      open.map(({ kind, revision }) => [kind, revision.current]),
      status,
    ).toEqual(awaited);
  }
  const work = tasks.flatMap(({ assignments }) => assignments);
  expect(work.filter(({ counted }) => counted).length).toBeGreaterThan(30);
  expect(work.some(({ late }) => late)).toBe(true);
});
