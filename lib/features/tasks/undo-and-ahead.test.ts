import { describe, expect, test } from "vitest";
import { db } from "@/lib/server/runtime";
import { outcome } from "@/test/support/outcome";
import { addPairs, pairs } from "@/test/support/pairs";
import { members, newLab } from "@/test/support/people";
import { lease, offer, vote } from "@/test/support/tasks";
import { decidePairs } from "../pairs/decide-pairs";
import { getPair } from "../pairs/get-pair";
import { claimTask } from "./claim-task";
import { releaseTasks } from "./release-tasks";
import { skipTask } from "./skip-task";
import { undoTask } from "./undo-task";

async function labOf(count: number) {
  const lab = await newLab({ reviewers: 1 });
  const pairIds = await addPairs(lab, pairs(count));
  const [person, other] = await members(lab, "annotator", 2);
  return { lab, pairIds, person, other, first: () => getPair(lab.admin, { ...lab, pairId: pairIds[0] }) };
}

describe("undo", () => {
  test("gives the task back ahead of the next one, with the blind answer fixed, and only the new verdict counts", async () => {
    const { lab, person, other, first } = await labOf(2);
    const task = await lease(lab, person);
    const { task: next } = await vote(lab, person, task, { natural: false });
    const [again, repeat] = await Promise.all([1, 2].map(() => undoTask(person, { ...lab, ...task })));
    expect(again).toMatchObject({
      task: { view: { question: task.view.question, revealed: { blindAnswer: 1 } } },
      progress: { done: 0 },
    });
    expect(repeat.task).toEqual(again.task);
    expect([(await first()).status, await offer(lab, other)]).toEqual(["pending", null]);

    // The first answer, sent once more by a slow connection, changes nothing.
    await vote(lab, person, task, { natural: false });
    expect((await vote(lab, person, again.task, { answer: 0 })).task).toEqual(next);
    expect(await first()).toMatchObject({ status: "accepted", reviews: { length: 1 } });
    expect(await db().vote.count({ where: { assignment: { userId: person.userId } } })).toBe(2);
  });

  test("returns the undone task even where another was leased before it", async () => {
    const { lab, person } = await labOf(12);
    const { ahead } = await claimTask(person, { ...lab, kind: "validate", ahead: true });
    await vote(lab, person, ahead);
    expect((await undoTask(person, { ...lab, ...ahead })).task.view.question).toEqual(ahead.view.question);
  });

  test("is refused for any answer but the last, for an old one, and once an admin has decided", async () => {
    const { lab, pairIds, person, first } = await labOf(2);
    const task = await lease(lab, person);
    const undo = (work) => outcome(undoTask(person, { ...lab, ...work }));
    expect(await undo(task)).toBe("quality.cannotUndo");
    const { task: second } = await vote(lab, person, task);
    await vote(lab, person, second);
    expect(await undo(task)).toBe("quality.cannotUndo");
    await decidePairs(lab.admin, { ...lab, pairIds: [pairIds[1]], status: "rejected" });
    expect(await undo(second)).toBe("quality.cannotUndo");
    const earlier = (minutes) => ({ submittedAt: new Date(Date.now() - minutes * 60_000) });
    await db().assignment.update({ where: { id: second.assignmentId }, data: earlier(9) });
    await db().assignment.update({ where: { id: task.assignmentId }, data: earlier(6) });
    expect(await undo(task)).toBe("quality.cannotUndo");
    expect((await first()).status).toBe("accepted");
  });
});

test("a task is fetched ahead while there are plenty, and is the next one shown", async () => {
  const { lab, person } = await labOf(11);
  const input = { ...lab, kind: "validate", ahead: true } as const;
  const { task, ahead, progress } = await claimTask(person, input);
  expect([ahead.view.revealed, progress.waiting]).toEqual([null, 11]);
  expect(await claimTask(person, input)).toMatchObject({ task, ahead });
  expect(await skipTask(person, { ...input, ...task })).toMatchObject({ task: ahead, ahead: null });
});

test("someone who leaves frees their task at once, and nobody can free another's", async () => {
  const { lab, person, other } = await labOf(1);
  const assignmentIds = [(await lease(lab, person)).assignmentId];
  await releaseTasks(other, { ...lab, assignmentIds });
  expect(await offer(lab, other)).toBeNull();
  await releaseTasks(person, { ...lab, assignmentIds });
  expect(await offer(lab, other)).not.toBeNull();
});
