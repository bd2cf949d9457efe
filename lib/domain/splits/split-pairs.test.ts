import fc from "fast-check";
import { expect, test } from "vitest";
import { seededRandom } from "@/lib/stats/random";
import { pair } from "@/test/support/pairs";
import { resemblance } from "../quality/near-duplicate";
import { packSketches, sketchResemblance, unpackSketches } from "./sketches";
import { splitPairs } from "./split-pairs";

const shares = { train: 80, validation: 10, test: 10 };
const bySeed = (seed = 1) => ({ by: "seed", seed, shares, keepEarlier: true });
const withText = (context) =>
  pair(0, {
    context,
    prompt_for_understanding: null,
    options: [],
    prompt_for_generation: null,
    reference: [],
  });
const sketchesOf = (texts) => unpackSketches(packSketches(texts.map(withText)));

function words(seed, count = 30) {
  const random = seededRandom(seed);
  return Array.from({ length: count }, () => `w${Math.floor(random() * 1e6)}`).join(" ");
}

function split(rows, splitting = bySeed()) {
  const pairs = rows.map((row, index) => ({
    pairId: `${index}`,
    keys: [],
    given: null,
    earlier: null,
    ...row,
  }));
  return splitPairs(pairs, sketchesOf(rows.map(({ text }, index) => text ?? words(index))), splitting);
}

const many = (count, rowOf = () => ({})) => Array.from({ length: count }, (_, index) => rowOf(index));

test("pairs that share any key are never parted, and a seed always gives the same splits", () => {
  const key = fc.tuple(fc.constantFrom("writer", "template", "row"), fc.nat(15).map(String));
  const rows = fc.array(fc.record({ keys: fc.array(key, { maxLength: 2 }) }), {
    minLength: 1,
    maxLength: 60,
  });
  fc.assert(
    fc.property(rows, fc.nat(), (rows, seed) => {
      const { splits, report } = split(rows, bySeed(seed));
      const held = new Map();
      for (const [index, { keys }] of rows.entries()) {
        for (const key of keys.map(String)) {
          expect(held.get(key) ?? splits[index]).toBe(splits[index]);
          held.set(key, splits[index]);
        }
      }
      expect(report.leaks.groups).toBe(0);
      expect(split(rows, bySeed(seed)).splits).toEqual(splits);
    }),
    { seed: 3, numRuns: 100 },
  );
});

test("small groups meet the shares exactly, and another seed deals them otherwise", () => {
  const rows = many(200, (index) => ({ keys: index < 100 ? [["writer", `${index % 20}`]] : [] }));
  const { splits, report } = split(rows);
  expect(report).toMatchObject({
    counts: { train: 160, validation: 20, test: 20 },
    groups: 120,
    missed: null,
  });
  expect(split(rows, bySeed(2)).splits).not.toEqual(splits);
});

test("when one writer wrote everything, the report says so", () => {
  expect(split(many(50, () => ({ keys: [["writer", "ann"]] }))).report).toMatchObject({
    counts: { train: 50, validation: 0, test: 0 },
    missed: { train: 40, validation: 5, test: 5 },
    largest: { pairs: 50, links: ["writer"] },
  });
});

test("sketches resemble each other just as their pairs do", () => {
  const text = fc
    .array(fc.constantFrom("a", "b", "c", "冷", "窗"), { maxLength: 12 })
    .map((all) => all.join(" "));
  fc.assert(
    fc.property(text, text, (one, other) => {
      expect(sketchResemblance(...sketchesOf([one, other]))).toBe(
        resemblance(withText(one), withText(other)),
      );
    }),
    { seed: 3 },
  );
});

test.for([100, 3000])("among %i pairs, each near-duplicate joins its original", (count) => {
  const { report } = split(
    many(count, (index) => ({ text: `${words(index >> 1)} ${words(`end ${index}`, 3)}` })),
  );
  expect(report).toMatchObject({
    groups: count / 2,
    largest: { pairs: 2, links: ["nearDuplicate"] },
    crowded: 0,
  });
});

test("an instruction that all pairs share neither joins them nor hides a near-duplicate, and is reported", () => {
  const rows = many(4000, (index) => ({ text: `${words("shared")} ${words(index >> 1, 20)} x${index}` }));
  const { report } = split(rows);
  expect(report.groups).toBe(2000);
  expect(report.crowded).toBeGreaterThan(0);
});

test("pairs keep their earlier split, and a group that now spans train and test goes to train", () => {
  const { splits, report } = split([
    { earlier: "test" },
    { earlier: "test", keys: [["writer", "ann"]] },
    { earlier: "train", keys: [["writer", "ann"]] },
    { earlier: "validation", keys: [["writer", "bo"]] },
    { keys: [["writer", "bo"]] },
  ]);
  expect(splits).toEqual(["test", "train", "train", "validation", "validation"]);
  expect(report.earlier).toEqual({ shared: 4, moved: 1, acrossTest: 1 });
});

test("a file's splits are kept as given, and their leaks reported", () => {
  const { splits, report } = split(
    [
      { given: "test", keys: [["row", "1"]] },
      { given: "train", keys: [["row", "1"]] },
      { keys: [["row", "1"]] },
      {},
    ],
    { by: "file" },
  );
  expect(splits).toEqual(["test", "train", "train", "test"]);
  expect(report).toMatchObject({
    unlabelled: 2,
    leaks: { groups: 1, testPairs: 1, links: ["row"], examples: [["0", "1"]] },
  });
});
