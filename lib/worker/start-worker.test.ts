import { expect, onTestFinished, test, vi } from "vitest";
import { getRun } from "@/lib/features/runs/get-run";
import { addEndpoint, modelServer } from "@/test/support/models";
import { pairs } from "@/test/support/pairs";
import { labWithRelease, startRun } from "@/test/support/runs";
import { startWorker } from "./start-worker";

const patience = { timeout: 60_000, interval: 200 };

test("a worker takes runs off the queue, and the next goes on with one that it was stopped in", async () => {
  const server = await modelServer(({ index }) => (index === 3 ? new Promise(() => undefined) : undefined));
  const lab = await labWithRelease(pairs(3));
  const runId = await startRun(lab, await addEndpoint(server, { concurrency: 1 }), { useCache: false });
  const progress = () => getRun(lab.admin, { ...lab, runId });

  const stop = await startWorker();
  await vi.waitUntil(() => server.requests.length === 4, patience).finally(stop);
  expect(await progress()).toMatchObject({ status: "running", done: 3, failed: 0 });

  onTestFinished(await startWorker());
  await expect.poll(progress, patience).toMatchObject({ status: "finished", done: 18, failed: 0 });
  expect(server.requests).toHaveLength(19);
});
