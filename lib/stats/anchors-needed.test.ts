import { expect, test } from "vitest";
import { anchorsNeeded } from "./anchors-needed";

const around = (value, reach) => ({
  value,
  low: Math.tanh(Math.atanh(value) - reach),
  high: Math.tanh(Math.atanh(value) + reach),
});

test("an interval that reaches twice as far as the bar needs four times the anchors", () => {
  for (const value of [0.8, 0.6]) {
    const distance = Math.abs(Math.atanh(value) - Math.atanh(0.7));
    expect(anchorsNeeded(around(value, 2 * distance - 1e-9), 50, 0.7)).toBe(150);
  }
});

test("a settled verdict needs none, and a correlation on the bar has no practical number", () => {
  expect(anchorsNeeded(around(0.9, 0.1), 50, 0.7)).toBe(0);
  expect(anchorsNeeded(around(0.3, 0.1), 50, 0.7)).toBe(0);
  expect(anchorsNeeded(around(0.7, 0.1), 50, 0.7)).toBeNull();
  expect(anchorsNeeded(around(0.7001, 0.1), 50, 0.7)).toBeNull();
});

test("with no interval it asks for a first look", () => {
  expect(anchorsNeeded({ value: null, reason: "tooFewOutputs" }, 2, 0.7)).toBe(28);
});

test("more anchors are not asked for where many have shown no variation", () => {
  expect(anchorsNeeded({ value: null, reason: "constantJudge" }, 500, 0.7)).toBeNull();
  expect(anchorsNeeded({ value: 1, low: null, high: null, reason: "noSpread" }, 500, 0.7)).toBeNull();
  expect(anchorsNeeded({ value: null, reason: "constantJudge" }, 5, 0.7)).toBe(25);
});
