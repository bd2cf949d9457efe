import { expect, test } from "vitest";
import { dialogueLines } from "./dialogue";

test("a name and a colon make a turn, in English and Chinese", () => {
  expect(dialogueLines("In the office.\n\nDr. Lee: Is it 10:30?\r\n小王：还没到。")).toEqual([
    { speaker: null, text: "In the office." },
    { speaker: "Dr. Lee", text: "Is it 10:30?" },
    { speaker: "小王", text: "还没到。" },
  ]);
});

test.each([
  "The note on the door says: back soon",
  "It is 10:30 now.",
  "门口的告示上清清楚楚地写着：暂停营业",
])("narration with a colon stays narration: %s", (text) =>
  expect(dialogueLines(text)).toEqual([{ speaker: null, text }]),
);
