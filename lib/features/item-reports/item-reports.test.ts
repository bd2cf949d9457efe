import { expect, test } from "vitest";
import { db } from "@/lib/server/runtime";
import { addPairs, pair } from "@/test/support/pairs";
import { members, newLab } from "@/test/support/people";
import { round } from "@/test/support/rounds";
import { lease, offer } from "@/test/support/tasks";
import { getPair } from "../pairs/get-pair";
import { claimTask } from "../tasks/claim-task";
import { decideReport } from "./decide-report";
import { listReports } from "./list-reports";
import { reportItem } from "./report-item";

async function reportedBy(count: number, reason: "offensive" | "broken") {
  const lab = await newLab();
  const [pairId] = await addPairs(lab, [pair(0)]);
  const [next, ...reporters] = await members(lab, "annotator", count + 1);
  for (const person of reporters) {
    const input = { ...lab, ...(await lease(lab, person)), reason };
    await Promise.all([reportItem(person, input), reportItem(person, input)]);
  }
  const { rows } = await listReports(lab.admin, lab);
  expect(rows).toHaveLength(count);
  return { lab, pairId, next, reporters, reportId: rows[0].id };
}

test("a reported task never comes back to its reporter, and one report hides it from nobody else", async () => {
  const { lab, next, reporters } = await reportedBy(1, "offensive");
  const again = await claimTask(reporters[0], { ...lab, kind: "validate", includeSkipped: true });
  expect(again).toMatchObject({ task: null, progress: { skipped: 0 } });
  expect(await offer(lab, next)).not.toBeNull();
});

test("a task that two people find offensive is withheld until an admin dismisses their reports", async () => {
  const { lab, next, reportId } = await reportedBy(2, "offensive");
  expect(await offer(lab, next)).toBeNull();
  await decideReport(lab.admin, { ...lab, reportId, upheld: false });
  expect((await listReports(lab.admin, lab)).waiting).toBe(0);
  expect(await offer(lab, next)).not.toBeNull();
});

test("an upheld report rejects the pair", async () => {
  const { lab, pairId, next, reportId } = await reportedBy(2, "broken");
  await decideReport(lab.admin, { ...lab, reportId, upheld: true });
  expect(await getPair(lab.admin, { ...lab, pairId })).toMatchObject({ status: "rejected" });
  expect(await offer(lab, next)).toBeNull();
});

test("an upheld report on a fool confirms nothing, and leaves it waiting for nobody", async () => {
  const { lab, ids, send, others } = await round(1);
  await send("SLY");
  for (let task = await offer(lab, others[0], "verify"); task; task = await offer(lab, others[0], "verify")) {
    await reportItem(others[0], { ...lab, ...task, reason: "offensive" });
  }
  for (const { id } of (await listReports(lab.admin, lab)).rows)
    await decideReport(lab.admin, { ...lab, reportId: id, upheld: true });
  expect(await db().attempt.findMany({ where: { roundId: ids.roundId } })).toMatchObject([
    { confirmed: false },
  ]);
  expect(await offer(lab, others[1], "verify")).toBeNull();
});
