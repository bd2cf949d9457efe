import { expect, test } from "vitest";
import { trust } from "./trust";

test("a judge is trusted once the interval's low end reaches the bar", () => {
  expect(trust({ value: 0.8, low: 0.7, high: 0.9 }, 0.7)).toBe("trusted");
  expect(trust({ value: 0.8, low: 0.69, high: 0.9 }, 0.7)).toBe("undecided");
});

test("a judge is untrusted only when the high end is below the bar", () => {
  expect(trust({ value: 0.5, low: 0.3, high: 0.69 }, 0.7)).toBe("untrusted");
  expect(trust({ value: 0.5, low: 0.3, high: 0.7 }, 0.7)).toBe("undecided");
});

test("no verdict is given without an interval", () => {
  expect(trust({ value: 0.1, low: null, high: null, reason: "tooFewItems" }, 0.7)).toBe("undecided");
  expect(trust({ value: null, reason: "constantJudge" }, 0.7)).toBe("undecided");
});
