import { expect, test } from "vitest";
import { addEndpoint, modelServer } from "@/test/support/models";
import { pairs } from "@/test/support/pairs";
import { labWithRelease, run, work } from "@/test/support/runs";
import { budgetSpent } from "../jobs/within-budget";
import { estimateRuns } from "./estimate-runs";
import { retryRun } from "./retry-run";
import { startRuns } from "./start-runs";

const prices = { inputPrice: 1000, outputPrice: 2000 };
/** Each call costs 0.02. */
const answer = {
  body: {
    choices: [{ message: { content: "Score: 4" }, finish_reason: "stop" }],
    usage: { prompt_tokens: 10, completion_tokens: 5 },
  },
};

test("a run pauses at its budget, goes on only under a higher one, and pays for no call twice", async () => {
  const server = await modelServer(() => answer);
  const lab = await labWithRelease(pairs(2));
  const model = await addEndpoint(server, { ...prices, concurrency: 1 });

  const paused = await run(lab, model, { budget: 0.09 });
  expect(paused).toMatchObject({
    status: "paused",
    done: 5,
    problem: { endpoint: "", message: budgetSpent },
  });
  expect(paused.spent).toBeCloseTo(0.1);
  const ids = { projectId: lab.projectId, runId: paused.id };
  await expect(retryRun(lab.admin, ids)).rejects.toThrow("already spent");

  await retryRun(lab.admin, { ...ids, budget: 1 });
  expect((await work(lab, paused.id)).spent).toBeCloseTo(0.24);
  expect(server.requests).toHaveLength(12);
  expect(await run(lab, model)).toMatchObject({ status: "finished", spent: 0 });
});

test("the estimate counts the calls that the runs then make, and calls nothing itself", async () => {
  const server = await modelServer();
  const lab = await labWithRelease(pairs(3));
  const { endpointId } = await addEndpoint(server, prices);
  const input = { ...lab, endpointIds: [endpointId], judgeId: endpointId, noContext: true, references: true };

  const { arms } = await estimateRuns(lab.admin, input);
  expect(server.requests).toEqual([]);
  const runs = [];
  for (const runId of (await startRuns(lab.admin, input)).runIds) runs.push(await work(lab, runId));
  expect(arms.map(({ calls, cost }) => [calls, cost])).toEqual(
    runs.map((made) => [made.calls, made.estimatedCost]),
  );
  expect(arms.map(({ calls }) => calls)).toEqual([18, 3, 12]);
  for (const { spent, estimatedCost } of runs) expect(spent).toBeLessThan(estimatedCost);
});

test("a budget is refused where a model has no prices, and its cost is unknown and not zero", async () => {
  const [lab, model] = [await labWithRelease(pairs(1)), await addEndpoint(await modelServer())];
  await expect(run(lab, model, { budget: 5 })).rejects.toThrow("has no prices");
  expect(await run(lab, model)).toMatchObject({ status: "finished", spent: null, estimatedCost: null });
});

test("calls that wait for their turn under a rate are not sent once the budget is spent", async () => {
  const server = await modelServer(() => answer);
  const model = await addEndpoint(server, { ...prices, concurrency: 32, requestsPerMinute: 30 });
  expect(await run(await labWithRelease(pairs(20)), model, { budget: 0.01 })).toMatchObject({
    status: "paused",
  });
  expect(server.requests.length).toBeLessThan(5);
});
