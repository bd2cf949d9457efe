import { expect, test } from "vitest";
import type { ScriptedRequest } from "@/e2e/support/scripted-model-server";
import { studyMethods } from "@/lib/figures/report/methods";
import { wordsFor } from "@/lib/figures/words";
import { db } from "@/lib/server/runtime";
import { experiment, labWithSplits, startOn } from "@/test/support/experiments";
import { addEndpoint, modelServer, serverError } from "@/test/support/models";
import { outcome } from "@/test/support/outcome";
import { pairNumber, pairs } from "@/test/support/pairs";
import { member } from "@/test/support/people";
import { labWithRelease, run, work } from "@/test/support/runs";
import { scoreAnchors } from "@/test/support/tasks";
import { drawAnchors } from "../anchors/draw-anchors";
import { listAnchorSamples } from "../anchors/list-anchor-samples";
import { gatherRelease } from "../report/gather-report";
import { advanceRun } from "../runs/advance-run";
import { retryRun } from "../runs/retry-run";
import { advanceExperiment } from "./advance-experiment";
import { estimateExperiment } from "./estimate-experiment";
import { getExperiment } from "./get-experiment";
import { getExperimentResults } from "./get-experiment-results";
import { getSideBySide } from "./get-side-by-side";
import { retryExperiment } from "./retry-experiment";

/** It speaks well only after thinking, and the judge can tell. */
function thinker({ kind, prompt, index }: ScriptedRequest): string | undefined {
  if (kind === "other") return `SECRET ${index}`;
  if (kind === "generation") return prompt.includes("SECRET") ? "Would you mind?" : "Shut it.";
  if (kind === "judge") return `Score: ${prompt.includes("\nWould you mind?\n") ? 5 : 1}`;
}

const thinking = [{ name: "plain" }, { name: "monologue" }, { name: "recon" }];

test("each arm is tested against its baseline on the same pairs, with Holm's correction", async () => {
  const [lab, server] = [await labWithRelease(pairs(10)), await modelServer(thinker)];
  const model = await addEndpoint(server, { name: "Thinker" });
  const ids = await experiment(lab, model, { strategies: thinking });
  const { arms, selfJudged } = await getExperimentResults(lab.admin, ids);
  expect(
    arms.map(({ system, baseline, generation, perReply }) => [
      system,
      baseline,
      generation.unfitting.value,
      perReply.calls.value,
    ]),
  ).toEqual([
    ["Thinker · plain", null, 1, 1],
    ["Thinker · monologue", "Thinker · plain", 0, 2],
    ["Thinker · recon", "Thinker · plain", 0, 4],
  ]);
  // Ten of ten discordant pairs go one way, and two arms are tested.
  expect(arms[1].lessBaseline.passRate).toMatchObject({ n: 10, estimate: { value: 1 }, verdict: "above" });
  expect(arms[1].lessBaseline.passRate.adjustedP).toBeCloseTo(2 * 2 * 0.5 ** 10, 10);
  expect(arms[1].lessBaseline.tokens.value).toBeGreaterThan(0);
  expect(selfJudged).toBe(true);
  const { runs } = await getExperiment(lab.admin, ids);
  expect(runs.reduce((sum, { done, cached }) => sum + done - cached, 0)).toBe(server.requests.length);
});

test("thoughts are shown to admins, and reach neither the judge nor a linguist, even when echoed", async () => {
  const echoing = (request: ScriptedRequest) => {
    const notes = /<notes-[\s\S]*<\/notes-\w+>/.exec(request.prompt)?.[0];
    return request.kind === "generation" && notes ? `${notes}\nWould you mind?` : thinker(request);
  };
  const [lab, server] = [await labWithRelease(pairs(2)), await modelServer(echoing)];
  const ids = await experiment(lab, await addEndpoint(server, { name: "Echo" }), {
    strategies: [...thinking, { name: "reflection" }],
  });
  const judged = server.requests.filter(({ kind }) => kind === "judge");
  expect(judged.length).toBeGreaterThan(0);
  expect(JSON.stringify(judged)).not.toContain("SECRET");
  const { steps } = (await getSideBySide(lab.admin, ids)).arms[2].replies[0];
  expect(steps.map(({ name }) => name)).toEqual(["firstOrder", "formulation", "secondOrder", "revision"]);
  expect(steps[0].text).toContain("SECRET");

  await drawAnchors(lab.admin, { ...lab, runIds: ids.runIds });
  const seen = await scoreAnchors(lab, await member(lab, "linguist"));
  expect(seen).toHaveLength(9);
  expect(JSON.stringify(seen)).not.toMatch(/SECRET|recon|monologue/);
  expect((await listAnchorSamples(lab.admin, lab))[0].systems).toContain("Echo · recon");
  const project = await db().project.findUniqueOrThrow({ where: { id: lab.projectId } });
  const methods = studyMethods((await gatherRelease(project, lab.releaseId)).facts, wordsFor()).join(" ");
  expect(methods).toMatch(/Echo · recon.*Run 3 made 1 reply to each item, with ReCon/);
});

/** With no question beside it, the calls come in one order. */
const oneReply = pairs(1, () => ({ prompt_for_understanding: null, options: [], answer: null }));

test("a stopped worker pays again only for the call in flight", async () => {
  const stop = new AbortController();
  const server = await modelServer((request) => {
    if (request.index !== 2) return thinker(request);
    stop.abort();
    return { delayMs: 5000 };
  });
  const lab = await labWithRelease(oneReply);
  const { runIds } = await startOn(lab, await addEndpoint(server), {
    strategies: [{ name: "recon" }],
    useCache: false,
  });
  await advanceRun("system", { runId: runIds[0], stop: stop.signal });
  expect(await work(lab, runIds[0])).toMatchObject({ status: "finished", failed: 0 });
  expect(server.requests.map(({ kind }) => kind).join(" ")).toBe("other other other other generation judge");
  expect(server.requests[3].body).toEqual(server.requests[2].body);
});

test("a failed step leaves its reply missing, and a retry goes on from that step", async () => {
  const server = await modelServer((request) => (request.index === 1 ? serverError : thinker(request)));
  const lab = await labWithRelease(oneReply);
  const ids = await experiment(lab, await addEndpoint(server), {
    strategies: [{ name: "monologue" }],
    useCache: false,
  });
  expect((await getExperimentResults(lab.admin, ids)).arms[0]).toMatchObject({
    failed: 1,
    generation: { n: 0 },
  });
  await retryRun(lab.admin, { ...lab, runId: ids.runIds[0] });
  await work(lab, ids.runIds[0]);
  expect((await getExperimentResults(lab.admin, ids)).arms[0]).toMatchObject({
    failed: 0,
    generation: { n: 1 },
  });
  expect(server.requests.filter(({ kind }) => kind === "other")).toHaveLength(1);
});

test("samples and candidates each get a seed of their own, and the best candidate is said", async () => {
  const server = await modelServer(({ kind, body }) =>
    kind === "generation" ? `Seed ${body.seed}` : undefined,
  );
  const chooser = await modelServer(({ prompt }) => `Score: ${prompt.includes("\nSeed 1\n") ? 1 : 4}`);
  const [lab, model] = [await labWithRelease(pairs(1)), await addEndpoint(server)];
  const grid = { strategies: [{ name: "best-of", n: 3 }], samples: 2 };
  const { endpointId: chooserId } = await addEndpoint(chooser, { model: "another" });
  const ids = await experiment(lab, model, { ...grid, chooserId });
  const seeds = server.requests.filter(({ kind }) => kind === "generation").map(({ body }) => body.seed);
  expect([new Set(seeds).size, chooser.requests.length]).toEqual([6, 6]);
  const [first] = (await getSideBySide(lab.admin, ids)).arms[0].replies;
  expect([first.steps[0].text, first.text]).toEqual(["Seed 1", first.steps[1].text]);
  expect(await getExperimentResults(lab.admin, ids)).toMatchObject({
    chooserScores: false,
    arms: [{ diversity: { betweenSamples: { value: 0.5 } } }],
  });
  expect((await getExperimentResults(lab.admin, await experiment(lab, model, grid))).chooserScores).toBe(
    true,
  );
});

test("only the test split is asked, and examples come only from the train split", async () => {
  const [lab, server] = [
    await labWithSplits(["test", "test", "validation", "train", "train"]),
    await modelServer(),
  ];
  const model = await addEndpoint(server);
  const fewShot = (examples: number) => ({ strategies: [{ name: "few-shot", examples }] });
  const shown = () =>
    server.requests
      .splice(0)
      .filter(({ kind }) => kind === "generation")
      .map(({ body }) =>
        body.messages.filter(({ role }) => role === "user").map(({ content }) => pairNumber(content)),
      )
      .map((numbers) => `${numbers.pop()} after ${numbers.sort()}`)
      .sort();
  await experiment(lab, model, fewShot(2));
  expect(shown()).toEqual(["0 after 3,4", "1 after 3,4"]);
  await experiment(lab, model, { ...fewShot(2), split: "train" });
  expect(shown()).toEqual(["3 after 4", "4 after 3"]);
  expect(await run(lab, model, { split: "test" })).toMatchObject({ replies: 2, split: "test" });
  expect(await outcome(startOn(lab, model, fewShot(3)))).toBe("strategies: experiments.errors.fewExamples");
});

test("a decoding that the server cannot honour is refused, stops the arm, or marks it", async () => {
  const server = await modelServer(({ body }) =>
    "top_p" in body
      ? { status: 400, body: { error: { message: "Unsupported parameter: top_p" } } }
      : undefined,
  );
  const [lab, model] = [await labWithRelease(pairs(1)), await addEndpoint(server)];
  expect(await outcome(startOn(lab, model, { decodings: [{ method: "beam" }] }))).toBe(
    "decodings: experiments.errors.noBeams",
  );
  const ids = await experiment(lab, model, {
    decodings: [{ method: "greedy" }, { method: "default" }, { method: "sample", topP: 0.5 }],
  });
  expect((await getExperiment(lab.admin, ids)).runs).toMatchObject([
    { status: "finished" },
    { status: "finished" },
    { status: "paused", replies: 0, problem: { message: { key: "experiments.errors.settingRefused" } } },
  ]);
  expect((await getExperimentResults(lab.admin, ids)).arms[1]).toMatchObject({
    withoutSettings: 1,
    lessBaseline: null,
  });
});

test("it is estimated without a call, pauses at its budget, and goes on when that is raised", async () => {
  const [lab, server] = [await labWithRelease(pairs(4)), await modelServer(thinker)];
  const model = await addEndpoint(server, { inputPrice: 1000, outputPrice: 1000, concurrency: 1 });
  const grid = { strategies: thinking, criteria: ["politeness"], useCache: false };
  const { total } = await estimateExperiment(lab.admin, {
    ...lab,
    ...grid,
    endpointIds: [model.endpointId],
    judgeId: model.endpointId,
  });
  // For each pair: one question, and each arm's calls with its verdict.
  expect([total.calls, server.requests.length]).toEqual([4 * (1 + 2 + 3 + 5), 0]);

  const ids = await experiment(lab, model, { ...grid, budget: 1 });
  const paused = await getExperiment(lab.admin, ids);
  expect(paused.status).toBe("paused");
  expect(paused.spent).toBeGreaterThanOrEqual(1);
  expect(paused.spent).toBeLessThan(1.7);
  expect(await outcome(retryExperiment(lab.admin, ids))).toBe("budget: experiments.errors.budgetTooLow");
  await retryExperiment(lab.admin, { ...ids, budget: total.cost });
  await advanceExperiment("system", ids);
  const { status, spent, runs } = await getExperiment(lab.admin, ids);
  expect([status, server.requests.length]).toEqual(["finished", total.calls]);
  expect(spent).toBeCloseTo(runs.reduce((sum, { tokens }) => sum + tokens, 0) / 1000);
  expect(await outcome(startOn(lab, await addEndpoint(server), { budget: 1 }))).toBe(
    "budget: experiments.errors.noPrice",
  );
});

test("a model answers each question once for all its arms, with no cache too", async () => {
  const server = await modelServer(thinker);
  const lab = await labWithRelease(pairs(2));
  const strategies = [{ name: "plain" }, { name: "monologue" }];
  const ids = await experiment(lab, await addEndpoint(server), { strategies, useCache: false });
  expect(server.requests.filter(({ kind }) => kind === "understanding")).toHaveLength(2);
  const { arms } = await getExperimentResults(lab.admin, ids);
  expect(arms.map(({ understanding }) => understanding.n)).toEqual([2, 2]);
});
