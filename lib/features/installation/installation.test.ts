import { expect, onTestFinished, test } from "vitest";
import { db, runtime, setRuntime } from "@/lib/server/runtime";
import { addEndpoint, modelServer } from "@/test/support/models";
import { outcome } from "@/test/support/outcome";
import { pairs } from "@/test/support/pairs";
import { newLab } from "@/test/support/people";
import { labWithRelease, startRun } from "@/test/support/runs";
import { diagnose } from "./diagnose";
import { getMetrics } from "./get-metrics";
import { listAuditEvents } from "./list-audit-events";

test("the audit log pages by cursor through events of one moment, with none twice, missed or another project's", async () => {
  const [lab, other] = [await newLab(), await newLab()];
  const events = (projectId, count) =>
    Array.from({ length: count }, (_, n) => ({
      projectId,
      action: "thing.done",
      details: { n },
      createdAt: new Date(1000 * (n % 2)),
    }));
  await db().auditEvent.createMany({ data: [...events(lab.projectId, 120), ...events(other.projectId, 3)] });
  const seen = [];
  let cursor: string | undefined;
  do {
    const { rows, next } = await listAuditEvents(lab.admin, { ...lab, action: "thing", cursor });
    seen.push(...rows);
    cursor = next ?? undefined;
  } while (cursor);
  expect([seen.length, new Set(seen.map(({ details }) => details.n)).size]).toEqual([120, 120]);
  expect(await outcome(listAuditEvents(lab.admin, { ...other, cursor: seen[0].id }))).toBe("errors.notFound");
});

test("the doctor and the metrics see a waiting run, and the doctor a key that no longer opens", async () => {
  const states = async () =>
    Object.fromEntries((await diagnose("system", {})).map(({ check, state }) => [check, state]));
  const lab = await labWithRelease(pairs(1));
  const model = await addEndpoint(await modelServer(), { apiKey: "a-stored-key" });
  expect(await states()).toMatchObject({ keys: "ok", jobs: "ok", owner: "ok", backup: "warning" });

  await startRun(lab, model);
  expect((await getMetrics(lab.admin, {})).body).toContain('implicata_jobs{kind="run",state="unheld"} 1');
  const before = runtime();
  setRuntime({ ...before, secret: "another secret" });
  onTestFinished(() => setRuntime(before));
  expect(await states()).toMatchObject({ keys: "failed", jobs: "warning" });
});
