import { expect, test } from "vitest";
import { armSettings, armsOf, grid } from "@/lib/domain/experiments/grid";
import { reconParts } from "@/lib/domain/experiments/strategy";
import { starterCriteria } from "@/lib/domain/starter/criteria";
import { starterPairs } from "@/lib/domain/starter/pairs";
import { generationRequest } from "../prompts/generation";
import { withoutThoughts } from "./aloud";
import { stepsFor } from "./for-pair";
import type { Step } from "./steps";
import { noteHeadings } from "./steps";

const pair = { ...starterPairs[0], hash: "h" };

function play(strategy: object, answers: string[] = [], server = "other") {
  const arm = armSettings.parse({ strategy, decoding: { method: "default" } });
  const plan = {
    ...arm,
    maxTokens: 150,
    seed: 1,
    server,
    criteria: starterCriteria.slice(0, 2),
    examples: [],
  };
  const [steps, calls] = [stepsFor(plan, pair, 0), [] as Step[]];
  let state = steps.next();
  while (!state.done) {
    const text = answers[calls.length] ?? `Answer ${calls.length}`;
    calls.push(state.value);
    state = steps.next({ status: "complete", text, sent: "{}" });
  }
  return { calls, names: calls.map(({ name }) => name).join(" "), said: state.value.said.text };
}

test("plain, and ReCon with every part off, send an ordinary run's request", () => {
  const request = generationRequest(pair, { maxTokens: 150, temperature: 0.7, topP: 0.9, seed: 1 });
  const allOff = { name: "recon", ...Object.fromEntries(reconParts.map((part) => [part, false])) };
  for (const strategy of [{ name: "plain" }, allOff])
    expect(JSON.stringify(play(strategy).calls.map((call) => call.request))).toBe(JSON.stringify([request]));
});

test.each([
  ["firstOrder", "formulation secondOrder revision"],
  ["formulation", "firstOrder draft secondOrder revision"],
  ["secondOrder", "firstOrder formulation revision"],
  ["refinement", "firstOrder formulation secondOrder reply"],
])("ReCon without %s calls: %s", (part, names) => {
  expect(play({ name: "recon", [part]: false }).names).toBe(names);
});

test("a system prompt has the scene, the role and the tone", () => {
  const [{ request }] = play({ name: "system-prompt", role: "a nurse" }).calls;
  expect(request.messages[0]).toEqual({
    role: "system",
    content: expect.stringMatching(/^Scene: .+\nYour role: a nurse\nTone: .+$/),
  });
});

test("word rules are retried until they hold, and go to the decoder only where it takes them", () => {
  const rules = { name: "words", required: ["请"], banned: ["no"] };
  expect(play(rules, ["No, 请.", "I know, 请坐。"])).toMatchObject({
    names: "reply retry",
    said: "I know, 请坐。",
  });
  expect(play(rules)).toMatchObject({ names: "reply retry retry", said: "Answer 2" });
  expect(play(rules).calls[0].request.decoding).not.toHaveProperty("bannedWords");
  expect(play(rules, [], "vllm").calls[0].request.decoding.bannedWords).toEqual(["no"]);
});

test("the best candidate is the one whose lowest score is highest", () => {
  const verdicts = [5, 3, 4, 4, 5, "unclear"].map((score) => `Score: ${score}`);
  expect(play({ name: "best-of", n: 3 }, ["a", "b", "c", ...verdicts]).said).toBe("b");
});

test.each([
  ["Your private thoughts:\n<notes-0123abcd>\nShe lies.\n</notes-0123abcd>\nOf course.", "Of course."],
  ["Of course.\n<notes-0123abcd>\nShe lies,\nand", "Of course."],
  ["**Thought:** She lies.\n**Reply:** Of course.", "Of course."],
  ["想法：她在说谎。\n回复：好的。", "好的。"],
  ["Thought: She lies. Of course.", ""],
  ["I thought: why not?", "I thought: why not?"],
])("what is said aloud of %j is %j", (text, said) => {
  expect(withoutThoughts(text)).toBe(said);
});

test("an arm differs from its baseline in one thing, and has a name of its own", () => {
  const strategies = ["calm", "warm"].map((tone) => ({ name: "system-prompt", tone }));
  const arms = armsOf(
    ["a", "b"],
    grid.parse({ strategies, decodings: [{ method: "greedy" }, { method: "sample" }] }),
  );
  expect(arms.map(({ baseline }) => baseline)).toEqual([null, 0, 0, 2, 0, 4, 4, 6]);
  expect(new Set(arms.map(({ model, variant }) => model + variant)).size).toBe(8);
});

test.each([...noteHeadings, "Critique", "自我批评", "笔记"])("what follows “%s” is not spoken", (heading) => {
  expect(withoutThoughts(`${heading}: she wants praise.\nReply: It looks lovely.`)).toBe("It looks lovely.");
});
