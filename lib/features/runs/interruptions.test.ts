import { expect, test } from "vitest";
import { db } from "@/lib/server/runtime";
import { addEndpoint, modelServer, serverError } from "@/test/support/models";
import { pairNumber, pairs } from "@/test/support/pairs";
import { labWithRelease, run, startRun, work } from "@/test/support/runs";
import { saveEndpoint } from "../endpoints/save-endpoint";
import { cancelRun } from "./cancel-run";
import { retryRun } from "./retry-run";

const questions = (count) =>
  labWithRelease(pairs(count, () => ({ prompt_for_generation: null, reference: [] })));
const never = new Promise(() => undefined);

async function retry(lab, { id: runId }) {
  await retryRun(lab.admin, { ...lab, runId });
  return work(lab, runId);
}

test("cancelling drops the call in flight and keeps what was answered, and a retry goes on from there", async () => {
  const server = await modelServer();
  const lab = await questions(8);
  const runId = await startRun(lab, await addEndpoint(server, { concurrency: 1 }), { useCache: false });
  server.setScript(({ index }) =>
    index === 3 ? cancelRun(lab.admin, { ...lab, runId }).then(() => never) : "A",
  );
  const cancelled = await work(lab, runId);
  expect(cancelled).toMatchObject({ status: "cancelled", done: 3, failed: 0 });
  expect(await work(lab, runId)).toMatchObject({ status: "cancelled", done: 3 });
  expect(await retry(lab, cancelled)).toMatchObject({ status: "finished", done: 8 });
  expect(server.requests).toHaveLength(9);
});

test("a retry makes only the calls that failed, the judge's too", async () => {
  const fails = ({ kind, prompt }) => kind === ["generation", "judge"][pairNumber(prompt)];
  const server = await modelServer((request) => (fails(request) ? serverError : undefined));
  const lab = await labWithRelease(pairs(2));
  const first = await run(lab, await addEndpoint(server), { useCache: false });
  expect(first).toMatchObject({ status: "finished", failed: 5 });
  server.setScript(undefined);
  server.requests.length = 0;
  expect(await retry(lab, first)).toMatchObject({ status: "finished", failed: 0, done: 12 });
  expect(server.requests).toHaveLength(9);
  expect(await db().rating.count({ where: { output: { runId: first.id } } })).toBe(8);
});

test("a wrong key pauses the run without burning its items, and it goes on once mended", async () => {
  const server = await modelServer(undefined, "the-right-key");
  const lab = await questions(20);
  const model = await addEndpoint(server, { apiKey: "a-wrong-key", concurrency: 2 });
  const paused = await run(lab, model);
  const problem = { endpoint: model.name, message: { key: "models.keyWrong" } };
  expect(paused).toMatchObject({ status: "paused", done: 0, problem });
  expect(server.requests.length).toBeLessThanOrEqual(2);
  await saveEndpoint(lab.admin, { ...model, apiKey: "the-right-key" });
  expect(await retry(lab, paused)).toMatchObject({ status: "finished", done: 20, failed: 0, problem: null });
});

test("a server that fails every call pauses the run after a few", async () => {
  const server = await modelServer(() => serverError);
  const paused = await run(await questions(20), await addEndpoint(server, { concurrency: 1 }));
  expect(paused).toMatchObject({ status: "paused", problem: { message: { key: "models.serverError" } } });
  expect(server.requests).toHaveLength(5);
});

test("items that the server always rejects do not keep a retried run from finishing", async () => {
  const server = await modelServer(({ index }) => (index % 2 === 0 || index >= 12 ? { status: 400 } : "A"));
  const lab = await questions(12);
  const first = await run(lab, await addEndpoint(server, { concurrency: 1 }));
  expect(first).toMatchObject({ status: "finished", failed: 6 });
  expect(await retry(lab, first)).toMatchObject({ status: "finished", failed: 6 });
});

test("two workers that take up one run make each call once", async () => {
  const server = await modelServer();
  const lab = await questions(10);
  const runId = await startRun(lab, await addEndpoint(server), { useCache: false });
  await Promise.all([work(lab, runId), work(lab, runId)]);
  expect(server.requests).toHaveLength(10);
});

// A slow machine can only make calls later, so these tests set no upper bound on time.

test("a 429 is waited out, and loses no item", async () => {
  const times = [];
  const server = await modelServer(({ index }) => {
    times.push(Date.now());
    return index === 0 ? { status: 429, headers: { "retry-after": "1" } } : "A";
  });
  const finished = await run(await questions(2), await addEndpoint(server, { concurrency: 1 }));
  expect(finished).toMatchObject({ status: "finished", done: 2, failed: 0 });
  expect(times[1] - times[0]).toBeGreaterThan(900);
});

test("an endpoint's rate holds across all its runs", async () => {
  const times = [];
  const server = await modelServer(() => void times.push(Date.now()));
  const lab = await questions(4);
  const model = await addEndpoint(server, { concurrency: 8, requestsPerMinute: 200 });
  const runIds = [
    await startRun(lab, model, { useCache: false }),
    await startRun(lab, model, { useCache: false }),
  ];
  const began = Date.now();
  await Promise.all(runIds.map((runId) => work(lab, runId)));
  expect(times).toHaveLength(8);
  for (const [n, time] of times.entries()) expect(time - began).toBeGreaterThan(300 * n - 50);
});

test("an endpoint's concurrency holds across all its runs", async () => {
  const inFlight = { now: 0, most: 0 };
  const server = await modelServer(async () => {
    inFlight.most = Math.max(inFlight.most, ++inFlight.now);
    await new Promise((resolve) => setTimeout(resolve, 150));
    inFlight.now--;
  });
  const lab = await questions(6);
  const model = await addEndpoint(server, { concurrency: 2 });
  const runIds = [
    await startRun(lab, model, { useCache: false }),
    await startRun(lab, model, { useCache: false }),
  ];
  await Promise.all(runIds.map((runId) => work(lab, runId)));
  expect(server.requests).toHaveLength(12);
  expect(inFlight.most).toBeLessThanOrEqual(2);
});
