import { expect, test } from "vitest";
import { tableOf } from "./fixtures/tables";
import { kappa, kappaLinear, kappaQuadratic } from "./kappa";

test("categories that nobody used still keep their neighbours apart", () => {
  const table = tableOf([1, 2, 5], [2, 1, 5]);
  expect(kappa(table)).toBeCloseTo(0, 12);
  expect(kappaLinear(table)).toBeCloseTo(1 - (2 * 3) / 16, 12);
  expect(kappaQuadratic(table)).toBeCloseTo(1 - (2 * 3) / 52, 12);
});

test("a constant rater gives no kappa, rather than 0", () => {
  expect(kappa(tableOf([4, 4, 4], [3, 4, 5]))).toBeNull();
  expect(kappa(tableOf([3, 4, 5], [4, 4, 4]))).toBeNull();
});
