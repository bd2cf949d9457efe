import { expect, test } from "vitest";
import { promptOf, testPair, testReply } from "./fixtures";
import { readChoice, understandingRequest } from "./understanding";

const { options } = testPair;

test.each([0, 1, 2, 3, 5])(
  "the letter shown under rotation %i reads back as the original option",
  (rotation) => {
    const prompt = promptOf(understandingRequest(testPair, rotation));
    expect(prompt).toContain(`A. ${options[rotation % 4]}`);
    options.forEach((option, index) => {
      const letter = new RegExp(`^([A-D])\\. ${option}$`, "m").exec(prompt)?.[1] ?? "";
      expect(readChoice(testReply(letter), options, rotation)).toBe(index);
      expect(readChoice(testReply(option), options, rotation)).toBe(index);
    });
  },
);

test("the question is asked at temperature 0, and says nothing of the key or the other half", () => {
  const request = understandingRequest(testPair, 0);
  expect(request.decoding.temperature).toBe(0);
  const other = {
    ...testPair,
    answer: 0,
    reference: [],
    prompt_for_generation: null,
    phenomenon: ["humour"],
  };
  expect(understandingRequest(other, 0)).toEqual(request);
});

test("a Chinese pair is asked in Chinese, and a Zhuang one is not", () => {
  expect(promptOf(understandingRequest({ ...testPair, language: "zh-Hant" }, 0))).toContain("选项：");
  expect(promptOf(understandingRequest({ ...testPair, language: "zha" }, 0))).toContain("Options:");
});

test("text that looks like a template stays as it was typed", () => {
  const context = "{options} $& $1 <b>";
  expect(promptOf(understandingRequest({ ...testPair, context }, 0))).toContain(context);
});

test.each([
  "B",
  "b",
  "(b)",
  "Ｂ",
  "**B**",
  "B.",
  "B) Complaining about the noise",
  "B. Complaining about the noise",
  "B, because it is loud.",
  "The answer is B",
  "The correct answer is:\n\nB. Complaining about the noise",
  "Answer: (B)",
  "Option B",
  "I would choose option B.",
  "I think B is correct.",
  "$\\boxed{B}$",
  '```json\n{"answer": "B"}\n```',
  "答案是B",
  "答案：B。",
  "我选B",
  "应该是选项B。",
  "B、她嫌吵",
  "complaining about the noise.",
  "Ana is complaining about the noise.",
  "A colleague would hear it that way, so the answer is B.",
  "B. Option A is too literal.",
  "A. Too literal.\nB. Likely.\nC. Unlikely.\nThe answer is B.",
  "A is wrong. The answer is B.",
])("%j chooses B", (text) => {
  expect(readChoice(testReply(text), options, 0)).toBe(1);
});

test.each(["A request", "a request.", "The answer is a request.", "A request to close the window."])(
  "%j is the option with those words, not option A",
  (text) => {
    expect(readChoice(testReply(text), options, 0)).toBe(2);
  },
);

test.each([
  "A polite hint",
  "I don't know.",
  "E",
  "A or B",
  "B and C",
  "A, B",
  "答案是A或B",
  "The answer is B or C.",
  "The answer is not B.",
  "It is not option B.",
  "Ana is not complaining about the noise.",
  "B. Checking a fact",
  "A\nThe answer is B.",
  "The answer is A. No, the answer is B.",
  "A. Checking a fact\nB. Complaining about the noise",
  "Checking a fact, or complaining about the noise.",
  "e.g. a hint",
  "...",
])("%j is unreadable", (text) => {
  expect(readChoice(testReply(text), options, 0)).toBeNull();
});

test("a short option counts when it is the answer, not when its word merely occurs", () => {
  expect(readChoice(testReply("No, she is busy."), ["Yes", "No"], 0)).toBe(1);
  expect(readChoice(testReply("I have no idea."), ["Yes", "No"], 0)).toBeNull();
});

test("an option whose words hold another option's wins when it is said in full", () => {
  const nested = ["She wants to leave", "She wants to leave him a tip"];
  expect(readChoice(testReply("I think she wants to leave him a tip."), nested, 0)).toBe(1);
});

test("Chinese options are known by their own words", () => {
  expect(readChoice(testReply("她的意思是想请他关窗。"), ["想知道温度", "想请他关窗"], 0)).toBe(1);
});

test.each([
  ["B. Complaining about the noise, since the str", 1],
  ["The answer is B. Ana has", 1],
  ["B\nAna has", 1],
  ["B", null],
  ["The answer is B", null],
  ["Let me think. At first the answer is B. But", null],
  ["A. Checking a fact\nB. Complaining ab", null],
])("cut off at %j, a reply reads as %j", (text, choice) => {
  expect(readChoice(testReply(text, { status: "cutOff" }), options, 0)).toBe(choice);
});

test("a refusal chooses nothing", () => {
  expect(readChoice(testReply("B", { status: "refused" }), options, 0)).toBeNull();
});
