import { describe, expect, test } from "vitest";
import { agreement } from "./agreement";
import { ratingsOf, rows } from "./fixtures/ratings";
import reference from "./fixtures/reference.json";
import { seededRandom, shuffled } from "./random";

const options = { scale: { min: 1, max: 5 }, seed: 1, resamples: 300 };

describe.each(reference.cases)("with $name", (given) => {
  const ratings = ratingsOf(given);
  const scale = given.scale;

  test("every figure equals that of scipy, scikit-learn or krippendorff", () => {
    const [entry] = agreement(ratings, { ...options, scale });
    for (const [name, value] of Object.entries(given.expected)) {
      expect(entry[name].value, name).toEqual(value === null ? null : expect.closeTo(value, 10));
    }
  });

  test("row order, names and ids change neither values nor intervals", () => {
    const backwards = (text: string | null) => [...String(text)].reverse().join("");
    const renamed = shuffled(ratings, seededRandom(2)).map((row) => ({
      ...row,
      rater: backwards(row.rater),
      outputId: backwards(row.outputId),
      itemId: backwards(row.itemId),
    }));
    const [entry] = agreement(renamed, { ...options, scale });
    expect([{ ...entry, judge: "judge" }]).toEqual(agreement(ratings, { ...options, scale }));
  });
});

const [ties] = reference.cases;

test("intervals match a NumPy bootstrap over items, up to the noise of resampling", () => {
  const [entry] = agreement(ratingsOf(ties), { ...options, resamples: 10_000 });
  for (const [name, [low, high]] of Object.entries(ties.intervals)) {
    expect(Math.abs(entry[name].low - low), name).toBeLessThan(0.012);
    expect(Math.abs(entry[name].high - high), name).toBeLessThan(0.012);
  }
});

test("copies of an item's outputs do not narrow the interval", () => {
  const ratings = ratingsOf(ties);
  const copies = [1, 2, 3, 4].flatMap((copy) =>
    ratings.map((row) => ({ ...row, outputId: `${row.outputId}/${copy}` })),
  );
  const [once] = agreement(ratings, options);
  const [copied] = agreement(copies, options);
  expect(copied).toMatchObject({ n: 240, items: 30, kappa: once.kappa });
});

test("another seed gives another interval around the same value", () => {
  const [first] = agreement(ratingsOf(ties), options);
  const [second] = agreement(ratingsOf(ties), { ...options, seed: 2 });
  expect(second.spearman.value).toBe(first.spearman.value);
  expect(second.spearman).not.toEqual(first.spearman);
});

test("an unreadable verdict is counted as unscored and compared with nothing", () => {
  const ratings = [
    ...rows("judge", "1 - 2.5 7 - 3"),
    ...rows("judge", "1 - - 7 4"),
    ...rows("ann", "1 2 2 5 4"),
    ...rows("bo", "2 2 - 5"),
  ];
  expect(agreement(ratings, options)).toMatchObject([
    {
      n: 4,
      unscored: 1,
      pairs: 6,
      humans: 2,
      humanAlphaN: 3,
      confusion: [
        [1, 1, 0, 0, 0],
        [0, 0, 0, 0, 0],
        [0, 1, 0, 0, 0],
        [0, 0, 0, 1, 0],
        [0, 0, 0, 0, 2],
      ],
    },
  ]);
});

test("scores under different rubric versions are never pooled", () => {
  const ratings = [
    ...rows("judge", "1 2 3", { rubricVersion: "10" }),
    ...rows("ann", "1 2 3", { rubricVersion: "9" }),
    ...rows("bo", "1 2 3", { rubricVersion: "9" }),
  ];
  expect(agreement(ratings, options)).toMatchObject([
    {
      rubricVersion: "9",
      judge: null,
      spearman: { value: null, reason: "noJudge" },
      humanAlpha: { value: 1 },
    },
    {
      rubricVersion: "10",
      judge: "judge",
      n: 0,
      kappa: { reason: "noOverlap" },
      humanAlpha: { reason: "noSecondHuman" },
    },
  ]);
});

test("a person who scores twice is still one person", () => {
  const [entry] = agreement(
    [...rows("ann", "1 2 3"), ...rows("ann", "1 2 3"), ...rows("judge", "1 3 2")],
    options,
  );
  expect(entry).toMatchObject({ pairs: 3, humanAlpha: { value: null, reason: "noSecondHuman" } });
});

test.each([
  ["two outputs", "1 2", "1 2", { value: null, reason: "tooFewOutputs" }],
  ["a constant judge", "4 4 4", "1 2 3", { value: null, reason: "constantJudge" }],
  ["a constant person", "1 2 3", "4 4 4", { value: null, reason: "constantHumans" }],
  ["nine items", "1 2 3 4 5 1 2 3 4", "2 2 3 5 5 1 1 3 4", { low: null, reason: "tooFewItems" }],
  [
    "one output that differs",
    "5 5 5 5 5 5 5 5 5 1",
    "5 4 5 4 5 4 5 4 5 1",
    { low: null, reason: "unstable" },
  ],
  ["perfect agreement", "1 2 3 4 5 1 2 3 4 5", "1 2 3 4 5 1 2 3 4 5", { value: 1, reason: "noSpread" }],
])("%s: the figure says why it is missing or has no interval", (_, judge, person, estimate) => {
  const [entry] = agreement([...rows("judge", judge), ...rows("ann", person)], options);
  expect(entry).toMatchObject({ spearman: estimate, kappaQuadratic: estimate });
});

test("without resampling, values come with no intervals", () => {
  const [entry] = agreement(ratingsOf(ties), { ...options, resamples: 0 });
  expect(entry.spearman).toMatchObject({ value: expect.any(Number), low: null, reason: "notResampled" });
});
