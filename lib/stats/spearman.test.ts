import { expect, test } from "vitest";
import { tableOf } from "./fixtures/tables";
import { spearman } from "./spearman";

test("only the order of the scores matters", () => {
  expect(spearman(tableOf([1, 2, 3, 4], [100, 3, 2.5, 1]))).toBeCloseTo(-1, 12);
});

test("tied scores share their average rank", () => {
  // Ranks 1.5, 1.5, 3, 4 against 1, 2, 3, 4.
  expect(spearman(tableOf([1, 1, 2, 3], [1, 2, 3, 4]))).toBeCloseTo(Math.sqrt(4.5 / 5), 12);
});
