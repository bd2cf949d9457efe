import { describe, expect, test } from "vitest";
import { addEndpoint, modelServer } from "@/test/support/models";
import { outcome, tally } from "@/test/support/outcome";
import { pair, pairNumber, pairs } from "@/test/support/pairs";
import { commonCriteria, labWithRelease, run, startRun, work } from "@/test/support/runs";
import { listCriteria } from "../rubrics/list-criteria";
import { saveCriterion } from "../rubrics/save-criterion";
import { getRun } from "./get-run";
import { listOutputs } from "./list-outputs";

const rowsOf = async (lab, { id: runId }) => (await listOutputs(lab.admin, { ...lab, runId })).rows;

test("options are rotated, and the model's letter is read back as the pair's own option", async () => {
  const letters = [];
  const server = await modelServer(({ prompt }) => {
    letters.push(/^([A-D])\. A request$/m.exec(prompt)[1]);
    return `The answer is ${letters.at(-1)}`;
  });
  const lab = await labWithRelease(pairs(20, () => ({ prompt_for_generation: null, reference: [] })));
  const finished = await run(lab, await addEndpoint(server), { judgeId: null });
  expect(finished).toMatchObject({ status: "finished", calls: 20, done: 20, judge: null });
  expect(new Set(letters).size).toBe(4);
  expect((await rowsOf(lab, finished)).map(({ understanding }) => understanding.choice)).toEqual(
    Array(20).fill(1),
  );
});

describe("by probability", () => {
  const questions = pairs(8, () => ({ prompt_for_generation: null, reference: [] }));
  const settings = { judgeId: null, answersBy: "probability" };
  const opening = (chances) => {
    const top = Object.entries(chances).map(([token, chance]) => ({ token, logprob: Math.log(chance) }));
    const logprobs = { content: [{ ...top[0], top_logprobs: top }] };
    return { body: { choices: [{ message: { content: top[0].token }, finish_reason: "stop", logprobs }] } };
  };

  test("the choice is the likeliest letter over its spellings, whatever was written, and with none it is unreadable", async () => {
    const server = await modelServer(({ prompt }) => {
      const [key, joke] = ["request", "joke"].map(
        (option) => new RegExp(`^(.)\\. A ${option}$`, "m").exec(prompt)[1],
      );
      if (pairNumber(prompt) === 0) return opening({ Well: 0.6, a: 0.3 });
      return opening({ Well: 0.4, [joke]: 0.2, [key]: 0.15, [` ${key}`]: 0.1, [joke.toLowerCase()]: 0.1 });
    });
    const lab = await labWithRelease(questions);
    const rows = await rowsOf(lab, await run(lab, await addEndpoint(server), settings));
    expect(tally(rows.map(({ understanding }) => understanding.choice))).toEqual({ 1: 7, null: 1 });
    expect(server.requests[0].body).toMatchObject({ logprobs: true });
  });

  test("a server that gives none pauses the run, and no letter is read instead", async () => {
    const lab = await labWithRelease(questions);
    const paused = await run(lab, await addEndpoint(await modelServer(() => "B")), settings);
    expect(paused).toMatchObject({ status: "paused", done: 0 });
    expect(JSON.stringify(paused.problem)).toContain("runs.errors.noProbabilities");
  });
});

test("the judge gets one criterion a call, and only those that apply to the pair", async () => {
  const [system, judge] = [await modelServer(), await modelServer()];
  const lab = await labWithRelease([pair(0), pair(1, { phenomenon: ["humour"] })]);
  const { endpointId: judgeId } = await addEndpoint(judge);
  const model = await addEndpoint(system);
  expect(await outcome(run(lab, model, { judgeId: null }))).toBe("judgeId: errors.judgeNeeded");
  await run(lab, model, { judgeId });

  const criteria = await listCriteria(lab.admin, lab);
  const asked = judge.requests.map(({ prompt }) => {
    const names = criteria.filter(({ rubric }) => prompt.includes(rubric.question)).map(({ name }) => name);
    return `${pairNumber(prompt)} ${names}`;
  });
  const expected = [...commonCriteria.flatMap((name) => [`0 ${name}`, `1 ${name}`]), "1 humour aptness"];
  expect(asked.toSorted()).toEqual(expected.toSorted());
  for (const { body } of judge.requests) expect(body.temperature).toBe(0);
  const generation = system.requests.find(({ kind }) => kind === "generation");
  expect(generation.body).toMatchObject({ temperature: 0.7, top_p: 0.9 });
  expect(JSON.stringify([system.requests, judge.requests])).not.toContain("Would you mind");
});

test("a run keeps the rubric that it began with", async () => {
  const server = await modelServer();
  const lab = await labWithRelease(pairs(1));
  const model = await addEndpoint(server);
  const runId = await startRun(lab, model);
  const [criterion] = await listCriteria(lab.admin, lab);
  const edit = { ...lab, ...criterion, rubric: { ...criterion.rubric, question: "REWORDED?" } };
  expect(await saveCriterion(lab.admin, edit)).toEqual({ version: 2 });
  expect(await outcome(saveCriterion(lab.admin, edit))).toBe("errors.rubricChanged");
  const reworded = () => server.requests.filter(({ prompt }) => prompt.includes("REWORDED?")).length;
  await work(lab, runId);
  expect(reworded()).toBe(0);
  await run(lab, model);
  expect(reworded()).toBe(1);
});

test("only whole replies are judged, an unreadable verdict is no number, and progress adds up", async () => {
  const replies = [
    "Could you?",
    "Would you \0 \ud83d?",
    { content: "Could y", finishReason: "length" },
    { content: "" },
    { content: null, finishReason: "content_filter" },
    { status: 400 },
  ];
  const server = await modelServer(({ kind, prompt }) => {
    if (kind === "generation") return replies[pairNumber(prompt)];
    if (kind === "judge") return pairNumber(prompt) === 0 ? "Fine.\nScore: 4" : "It has 3 words. Nice.";
  });
  const lab = await labWithRelease(pairs(6));
  const runId = await startRun(lab, await addEndpoint(server));
  expect(await getRun(lab.admin, { ...lab, runId })).toMatchObject({ status: "running", calls: 36, done: 0 });

  const finished = await work(lab, runId);
  expect(finished).toMatchObject({
    status: "finished",
    calls: 20,
    done: 20,
    failed: 1,
    incomplete: 3,
    replies: 2,
    cached: 0,
  });
  expect(finished.tokens).toBeGreaterThan(0);
  expect(server.requests).toHaveLength(20);
  const rows = await rowsOf(lab, finished);
  expect(
    rows.map(({ generation }) => [generation.status, ...generation.verdicts.map(({ score }) => score)]),
  ).toEqual([
    ["complete", 4, 4, 4, 4],
    ["complete", null, null, null, null],
    ["cutOff"],
    ["empty"],
    ["refused"],
    ["failed"],
  ]);
  expect(rows[2].generation.text).toBe("Could y");
  expect(rows[5].generation.problem.key).toBe("models.rejected");
});
