import { expect, test } from "vitest";
import reference from "./fixtures/reference.json";
import { proportion } from "./proportion";

test.each(reference.wilson)("$successes of $n has scipy's Wilson interval", ({ successes, n, low, high }) => {
  expect(proportion(successes, n)).toEqual({
    value: successes / n,
    low: expect.closeTo(low, 10),
    high: expect.closeTo(high, 10),
  });
});

test("a share of nothing is undefined, not 0", () => {
  expect(proportion(0, 0)).toEqual({ value: null, reason: "noData" });
});

test("more successes than trials is a fault in the caller", () => {
  expect(() => proportion(3, 2)).toThrow(RangeError);
});
