import { expect, test } from "vitest";
import { contentOf, writtenPairContent } from "../pair";
import { starterPairs } from "./pairs";
import { starterPhenomena } from "./phenomena";

const names = starterPhenomena.map(({ name }) => name);

test.each(starterPairs)("$id is a whole pair: a scene, dialogue, four options and two references", (pair) => {
  expect(writtenPairContent.parse(pair)).toEqual(contentOf(pair));
  expect(pair.options).toHaveLength(4);
  expect(pair.reference).toHaveLength(2);
  const turn = pair.language === "zh" ? /^[^：。]{1,6}：./ : /^[A-Z][\w ]{1,20}: ./;
  const [scene, ...rest] = pair.context.split("\n");
  expect(scene).not.toMatch(/[:：]/);
  expect(rest.some((line) => turn.test(line))).toBe(true);
});

test.each(names)("%s has three English and three Chinese pairs", (name) => {
  const own = starterPairs.filter((pair) => pair.phenomenon.join() === name);
  expect(own.map((pair) => pair.language).sort()).toEqual(["en", "en", "en", "zh", "zh", "zh"]);
});

test("four hard cases join two known phenomena each", () => {
  const hard = starterPairs.filter((pair) => pair.phenomenon.length === 2);
  expect(hard).toHaveLength(4);
  expect(names).toEqual(expect.arrayContaining(hard.flatMap((pair) => pair.phenomenon)));
});

test("no id, situation or reply occurs twice", () => {
  const texts = starterPairs.flatMap((pair) => [
    pair.id,
    pair.context,
    ...pair.reference,
    ...Object.values(pair.weakReplies),
  ]);
  expect(new Set(texts).size).toBe(texts.length);
});

test.each(["en", "zh"])(
  "in %s, neither an option's position nor its length gives the key away",
  (language) => {
    const pairs = starterPairs.filter((pair) => pair.language === language);
    for (const position of [0, 1, 2, 3]) {
      expect(pairs.filter((pair) => pair.answer === position)).toHaveLength(pairs.length / 4);
    }
    for (const extreme of [Math.max, Math.min]) {
      const guessed = pairs.filter(({ options, answer }) => {
        const lengths = options.map((option) => option.length);
        return lengths.indexOf(extreme(...lengths)) === answer;
      });
      expect(guessed.length / pairs.length).toBeLessThan(0.4);
    }
  },
);
