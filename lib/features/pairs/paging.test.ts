import { expect, test } from "vitest";
import { db } from "@/lib/server/runtime";
import { outcome } from "@/test/support/outcome";
import { addPairs, pair, pairs } from "@/test/support/pairs";
import { member, members, newLab } from "@/test/support/people";
import { vote } from "@/test/support/tasks";
import { listMembers } from "../members/list-members";
import { setRoles } from "../members/set-roles";
import { freezeRelease } from "../releases/freeze-release";
import { listReleasePairs } from "../releases/list-release-pairs";
import { claimTask } from "../tasks/claim-task";
import { decidePairs } from "./decide-pairs";
import { listPairs } from "./list-pairs";

/** Follows the cursors to the end, with `meanwhile` after the first page. */
async function readAll(list, meanwhile = async (_) => {}) {
  const first = await list(undefined);
  await meanwhile(first);
  const rows = [...first.rows];
  for (let { next } = first; next; ) {
    const page = await list(next);
    rows.push(...page.rows);
    ({ next } = page);
  }
  return rows;
}

test("a cursor gives each row once, though rows come and go while it is followed", async () => {
  const lab = await newLab();
  const ids = await addPairs(lab, pairs(120));
  const waiting = await readAll(
    (cursor) => listPairs(lab.admin, { ...lab, status: "pending", cursor }),
    async ({ rows }) => {
      await decidePairs(lab.admin, {
        ...lab,
        pairIds: rows.slice(0, 7).map(({ id }) => id),
        status: "accepted",
      });
      await addPairs(lab, [pair(500)]);
    },
  );
  expect(waiting.map(({ id }) => id)).toEqual(ids.slice(0, 120).toReversed());

  const people = await members(lab, "annotator", 60);
  const listed = await readAll(
    (cursor) => listMembers(lab.admin, { ...lab, cursor }),
    ({ rows }) =>
      setRoles(lab.admin, { ...lab, userId: rows.find(({ id }) => id !== lab.admin.userId).id, roles: [] }),
  );
  expect(listed.map(({ id }) => id).sort()).toEqual(
    [lab.admin, ...people].map(({ userId }) => userId).sort(),
  );

  await decidePairs(lab.admin, { ...lab, pairIds: "pending", status: "accepted" });
  const release = await freezeRelease(lab.admin, { ...lab, name: "All" });
  const frozen = await readAll((cursor) => listReleasePairs(lab.admin, { ...lab, ...release, cursor }));
  expect([frozen.length, new Set(frozen.map(({ pairId }) => pairId)).size]).toEqual([121, 121]);

  expect(await outcome(listPairs(await member(lab, "annotator"), { ...lab, cursor: ids[0] }))).toBe(
    "errors.notFound",
  );
});

test("the tabs' counts stay exact through many changes, and their rows are folded", async () => {
  const lab = await newLab();
  const ids = await addPairs(lab, pairs(110));
  for (const id of ids.slice(0, 105))
    await db().pair.update({ where: { id }, data: { status: "rejected", decidedBy: "admin" } });
  const lists = await Promise.all([1, 2, 3].map(() => listPairs(lab.admin, lab)));
  for (const { counts } of [...lists, await listPairs(lab.admin, lab)])
    expect(counts).toEqual({ pending: 5, disputed: 0, accepted: 0, rejected: 105 });
  expect(await db().pairTally.count({ where: { projectId: lab.projectId } })).toBeLessThan(10);
});

test("a long queue is counted only so far, says so, and is exact once it is short", async () => {
  const lab = await newLab();
  await addPairs(lab, pairs(101));
  const person = await member(lab, "annotator");
  const { task, progress } = await claimTask(person, { ...lab, kind: "validate" });
  expect(progress).toEqual({ done: 0, skipped: 0, waiting: 100, more: true });
  expect((await vote(lab, person, task)).progress).toEqual({ done: 1, skipped: 0, waiting: 100 });
});
