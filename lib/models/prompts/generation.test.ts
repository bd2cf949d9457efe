import { expect, test } from "vitest";
import { promptOf, testPair } from "./fixtures";
import { generationRequest } from "./generation";

const decoding = { maxTokens: 150, temperature: 0.7, topP: 0.9, seed: 3 };

test("a model gets the situation and the task, but no question, option, reference or phenomenon", () => {
  const request = generationRequest(testPair, decoding);
  const prompt = promptOf(request);
  expect(request.decoding).toEqual(decoding);
  expect(prompt).toContain(testPair.context);
  expect(prompt).toContain(testPair.prompt_for_generation);
  const { prompt_for_understanding, options, reference, phenomenon } = testPair;
  for (const hidden of [prompt_for_understanding, ...options, ...reference, ...phenomenon]) {
    expect(prompt).not.toContain(hidden);
  }
});

test("an item with no context gets no empty heading", () => {
  expect(promptOf(generationRequest({ ...testPair, context: "" }, decoding))).not.toContain("Situation:");
});

test("a Chinese pair is set in Chinese alone", () => {
  const pair = { ...testPair, language: "zh", context: "办公室很冷。", prompt_for_generation: "请回答。" };
  expect(promptOf(generationRequest(pair, decoding))).not.toMatch(/[a-z]/i);
});
