import { expect, test } from "vitest";
import { difference } from "./difference";
import { undefinedBecause, withoutInterval } from "./estimate";
import { proportion } from "./proportion";

test("two shares differ by Newcombe's hybrid score interval", () => {
  expect(difference(proportion(56, 70), proportion(48, 80))).toEqual({
    value: expect.closeTo(0.2, 10),
    low: expect.closeTo(0.0524, 4),
    high: expect.closeTo(0.3339, 4),
  });
});

test("a difference is no surer than either of its parts", () => {
  const half = proportion(5, 10);
  expect(difference(withoutInterval(1, "tooFewPairs"), half)).toEqual(withoutInterval(0.5, "tooFewPairs"));
  expect(difference(half, undefinedBecause("noData"))).toEqual(undefinedBecause("noData"));
});
