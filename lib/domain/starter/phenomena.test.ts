import { expect, test } from "vitest";
import { writtenPairContent } from "../pair";
import { starterPairs } from "./pairs";
import { starterPhenomena } from "./phenomena";

test.each(starterPhenomena)("the example of $name would pass the writing form", ({ name, example }) => {
  expect(writtenPairContent.parse(example)).toEqual(example);
  expect(example.phenomenon).toEqual([name]);
});

test("no example gives away the key of a starter pair", () => {
  const contexts = starterPairs.map((pair) => pair.context);
  for (const { example } of starterPhenomena) expect(contexts).not.toContain(example.context);
});

test.each(starterPhenomena)("the guideline of $name is in paragraphs that fit a phone", ({ guideline }) => {
  const paragraphs = guideline.split("\n\n");
  expect(paragraphs.length).toBeGreaterThanOrEqual(4);
  for (const paragraph of paragraphs) expect(paragraph.length).toBeLessThan(320);
});
