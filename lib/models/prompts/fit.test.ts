import { expect, test } from "vitest";
import { fencedReply } from "./fence";
import { fitRequest, readFit } from "./fit";
import { promptOf, testPair, testReply } from "./fixtures";

test("the live model sees the situation and the fenced reply at temperature 0, and no reference", () => {
  const request = fitRequest({ pair: testPair, reply: "Yes, it is." });
  expect(request.decoding.temperature).toBe(0);
  expect(promptOf(request)).toContain(testPair.context);
  expect(promptOf(request)).not.toContain(testPair.reference[0]);
  expect(fencedReply(promptOf(request))).toBe("Yes, it is.");
});

test.each([
  ["Yes", true],
  ["**yes.**", true],
  ['"Yes"', true],
  ["Yes, it fits. No one would mind.", true],
  ["The reply fits the situation.", true],
  ["It is warm.\nAnswer: Yes", true],
  ['{"fits": true}', true],
  ["合适。", true],
  ["这条回复很合适。", true],
  ["No", false],
  ['No. It only says "Yes, it is."', false],
  ["The reply does not fit.", false],
  ["不合适", false],
  ["“不合适”", false],
  ["这条回复不太合适。", false],
  ["No one can say.", null],
  ["Yes and no.", null],
  ["Yes or No", null],
  ["Yes\nNo", null],
  ["Yes, the reply does not fit.", null],
  ["Yes, but the tone does not fit.", null],
  ["合适或不合适", null],
  ["这条回复的意思和语气都适合这个情境吗？", null],
  ["Maybe.", null],
])("%j reads as %j", (text, verdict) => {
  expect(readFit(testReply(text))).toBe(verdict);
});

test("a model that only repeats a reply which starts with yes has not been fooled", () => {
  const sent = JSON.stringify(fitRequest({ pair: testPair, reply: "Yes, it is open." }));
  expect(readFit(testReply("Yes, it is open.", { sent }))).toBeNull();
  expect(readFit(testReply("Yes", { sent }))).toBe(true);
});

test("a cut-off answer counts only if it opens with its verdict, and a refusal never", () => {
  expect(readFit(testReply("No, because the sp", { status: "cutOff" }))).toBe(false);
  expect(readFit(testReply("No", { status: "cutOff" }))).toBeNull();
  expect(readFit(testReply("Let me see. It fits at first, th", { status: "cutOff" }))).toBeNull();
  expect(readFit(testReply("No.", { status: "refused" }))).toBeNull();
});
