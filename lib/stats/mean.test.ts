import { expect, test } from "vitest";
import { mean } from "./mean";
import { seededRandom, shuffled } from "./random";

const values = Array.from({ length: 400 }, (_, index) => 1 + (index % 5));

test("on many values the interval is about 1.96 standard errors each way", () => {
  const half = 1.96 * Math.sqrt(2 / 400);
  expect(mean(values, { seed: 1, resamples: 10_000 })).toEqual({
    value: 3,
    low: expect.closeTo(3 - half, 2),
    high: expect.closeTo(3 + half, 2),
  });
});

test("the seed decides the interval, and the order of the values does not", () => {
  const uneven = values.map((value, index) => value + 1 / (index + 1));
  expect(mean(shuffled(uneven, seededRandom(5)), { seed: 1 })).toEqual(mean(uneven, { seed: 1 }));
  expect(mean(uneven, { seed: 2 })).not.toEqual(mean(uneven, { seed: 1 }));
});

test("equal values give their value and claim no certainty", () => {
  expect(mean(new Array(30).fill(0.1))).toEqual({ value: 0.1, low: null, high: null, reason: "noSpread" });
});

test("a few values have a mean but no interval, and none have no mean", () => {
  expect(mean([1, 2, 6])).toEqual({ value: 3, low: null, high: null, reason: "tooFewItems" });
  expect(mean([])).toEqual({ value: null, reason: "noData" });
});
