import { existsSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { getRun } from "@/lib/features/runs/get-run";
import { db, runtime } from "@/lib/server/runtime";
import { addEndpoint, modelServer } from "@/test/support/models";
import { tally } from "@/test/support/outcome";
import { pairs } from "@/test/support/pairs";
import { startCli } from "@/test/support/processes";
import { labWithRelease, startRun } from "@/test/support/runs";

const patience = { timeout: 60_000, interval: 200 };

test("a run outlives a killed worker, and only the calls in flight are made again", async () => {
  const [answered, inFlight] = [30, 4];
  const hangs = ({ index }) => index >= answered && index < answered + inFlight;
  const server = await modelServer(
    (request) => (hangs(request) ? new Promise(() => undefined) : undefined),
    "the-stored-key",
  );
  const lab = await labWithRelease(pairs(10));
  const model = await addEndpoint(server, { concurrency: inFlight, apiKey: "the-stored-key" });
  const runId = await startRun(lab, model, { useCache: false });
  const progress = () => getRun(lab.admin, { ...lab, runId });

  const doomed = startCli(runtime().config, "worker");
  await doomed.ready();
  await vi.waitUntil(() => server.requests.length === answered + inFlight, patience);
  // A place is handed on before its answer is stored.
  await expect.poll(progress, patience).toMatchObject({ done: answered });
  await doomed.kill("SIGKILL");
  expect(await progress()).toMatchObject({ status: "running", done: answered });

  const heirs = [startCli(runtime().config, "worker"), startCli(runtime().config, "worker")];
  await expect.poll(progress, patience).toMatchObject({ status: "finished", calls: 60, done: 60, failed: 0 });
  const timesAsked = Object.values(tally(server.requests.map(({ prompt }) => prompt)));
  expect(tally(timesAsked)).toEqual({ 1: 60 - inFlight, 2: inFlight });
  expect([await db().output.count(), await db().rating.count()]).toEqual([20, 40]);
  for (const heir of heirs) expect(await heir.kill("SIGTERM")).toMatchObject({ code: 0, stderr: "" });
});

test("a worker shows a health check that it is alive", async () => {
  const file = join(runtime().config.dataDir, "heartbeat");
  await startCli(runtime().config, "worker", "--heartbeat", file).ready();
  await expect.poll(() => existsSync(file), patience).toBe(true);
});
