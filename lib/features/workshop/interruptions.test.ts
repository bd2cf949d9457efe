import { expect, onTestFinished, test, vi } from "vitest";
import { startWorker } from "@/lib/worker/start-worker";
import { addEndpoint, modelServer, serverError } from "@/test/support/models";
import { outcome } from "@/test/support/outcome";
import { scoredSample, script } from "@/test/support/workshop";
import { deleteEndpoint } from "../endpoints/delete-endpoint";
import { saveEndpoint } from "../endpoints/save-endpoint";
import { cancelTrial } from "./cancel-trial";
import { getWorkshop } from "./get-workshop";
import { retryTrial } from "./retry-trial";

const never = new Promise(() => undefined);
const patience = { timeout: 60_000, interval: 200 };

test("a wrong key pauses a trial, and its endpoint can be mended but not removed or given another model", async () => {
  const { admin, attempt, finish } = await scoredSample(4);
  const judge = await addEndpoint(await modelServer(script, "right-key"), { apiKey: "wrong-key" });
  const paused = await attempt({ judgeId: judge.endpointId });
  expect(paused).toMatchObject({
    status: "paused",
    done: 0,
    problem: { message: { key: "models.keyWrong" } },
  });
  await saveEndpoint(admin, { ...judge, apiKey: "right-key" });
  await retryTrial(admin, paused);
  expect(await finish(paused)).toMatchObject({ status: "finished", done: 4, failed: 0, problem: null });
  expect(await outcome(deleteEndpoint(admin, judge))).toBe("errors.endpointInUse");
  expect(await outcome(saveEndpoint(admin, { ...judge, model: "other" }))).toBe("model: errors.modelIsFixed");
});

test("a cancelled trial keeps its answers, and trying its draft again makes only the missing calls", async () => {
  const { admin, subject, server, start, finish } = await scoredSample(6);
  const draft = { judgeId: (await addEndpoint(server, { concurrency: 1 })).endpointId };
  const trial = await start(draft);
  server.setScript(({ index }) => {
    if (index === 1) return serverError;
    return index === 3 ? cancelTrial(admin, { ...subject, ...trial }).then(() => never) : "Score: 3";
  });
  expect(await finish(trial)).toMatchObject({
    status: "cancelled",
    done: 3,
    failed: 1,
    failure: expect.any(Object),
  });
  expect(await start(draft)).toEqual(trial);
  expect(await finish(trial)).toMatchObject({ status: "finished", done: 6, failed: 0, failure: null });
  expect(server.requests).toHaveLength(8);
});

test("a worker takes trials off the queue, and the next goes on with one that it was stopped in", async () => {
  const { admin, subject, server, start } = await scoredSample(6);
  server.setScript(({ index }) => (index === 2 ? never : "Score: 3"));
  await start({ judgeId: (await addEndpoint(server, { concurrency: 1 })).endpointId });
  const progress = async () => (await getWorkshop(admin, subject)).trials[0];

  const stop = await startWorker();
  await vi.waitUntil(() => server.requests.length === 3, patience).finally(stop);
  expect(await progress()).toMatchObject({ status: "running", done: 2 });
  onTestFinished(await startWorker());
  await expect.poll(progress, patience).toMatchObject({ status: "finished", done: 6 });
  expect(server.requests).toHaveLength(7);
});
