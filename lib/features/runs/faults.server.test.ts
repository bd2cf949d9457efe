import { setTimeout as sleep } from "node:timers/promises";
import { expect, onTestFinished, test } from "vitest";
import { failingRun } from "@/bench/failing-run";
import { ended, workerProcess } from "@/bench/scratch-lab";
import { db } from "@/lib/server/runtime";
import { addEndpoint, modelServer } from "@/test/support/models";
import { pairs } from "@/test/support/pairs";
import { labWithRelease, startRun } from "@/test/support/runs";

test("with a fifth of the calls failing and a worker killed, every answer is stored once", async () => {
  const result = await failingRun(400);
  expect(result.problems).toEqual([]);
  expect(result.pauses).toBeGreaterThan(0);
}, 300_000);

test("worker processes together keep to an endpoint's calls at once", async () => {
  const inFlight = { now: 0, most: 0 };
  const server = await modelServer(async () => {
    inFlight.most = Math.max(inFlight.most, ++inFlight.now);
    await sleep(100);
    inFlight.now--;
  });
  const lab = await labWithRelease(pairs(4));
  const model = await addEndpoint(server, { concurrency: 3 });
  const workers = await Promise.all([workerProcess(), workerProcess()]);
  onTestFinished(() => Promise.all(workers.map((worker) => ended(worker))));
  // One worker takes four runs at most, so six keep both busy.
  const ids = [];
  for (let n = 0; n < 6; n++) ids.push(await startRun(lab, model, { useCache: false }));

  const count = (where) => db().run.count({ where: { id: { in: ids }, ...where } });
  await expect.poll(() => count({ heldBy: { not: null } }), { timeout: 60_000 }).toBeGreaterThan(4);
  await expect.poll(() => count({ status: "finished" }), { timeout: 90_000 }).toBe(6);
  expect([server.requests.length, inFlight.most]).toEqual([6 * 24, 3]);
});
