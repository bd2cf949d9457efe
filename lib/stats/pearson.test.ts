import { expect, test } from "vitest";
import { tableOf } from "./fixtures/tables";
import { pearson } from "./pearson";

test("a judge who is always a point lower still correlates perfectly, and never past 1", () => {
  const r = pearson(tableOf([0.1, 0.7, 1.3, 2.9], [1.1, 1.7, 2.3, 3.9]));
  expect(r).toBeCloseTo(1, 12);
  expect(r).toBeLessThanOrEqual(1);
});

test("a constant rater has no correlation, even where rounding leaves a trace of variance", () => {
  expect(pearson(tableOf([0.1, 0.1, 0.1], [1, 2, 3]))).toBeNull();
});
