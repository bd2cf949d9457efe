import { expect, test } from "vitest";
import { percentileInterval } from "./percentile-interval";

const upTo = (count: number) => Array.from({ length: count }, (_, index) => index);
const undefinedDraws = (count: number) => new Array<null>(count).fill(null);

test("the interval is the middle 95% of the resampled values", () => {
  expect(percentileInterval(500, upTo(1001).reverse())).toEqual({ value: 500, low: 25, high: 975 });
});

test("a resample with no value widens both ends", () => {
  expect(percentileInterval(490, [...upTo(981), ...undefinedDraws(20)])).toEqual({
    value: 490,
    low: 5,
    high: 975,
  });
});

test("there is no interval once more than 2.5% of resamples have no value", () => {
  const estimate = percentileInterval(490, [...upTo(975), ...undefinedDraws(26)]);
  expect(estimate).toEqual({ value: 490, low: null, high: null, reason: "unstable" });
});

test("an interval of no width is not given, even where rounding gives it some", () => {
  const ones = upTo(200).map((index) => (index % 2 ? 1 : 1 - 2e-16));
  expect(percentileInterval(1, ones)).toMatchObject({ value: 1, reason: "noSpread" });
});
