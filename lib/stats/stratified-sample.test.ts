import { expect, test } from "vitest";
import { stratifiedSample } from "./stratified-sample";

const sizes = { a: 13, b: 6, c: 3, d: 1 };
const units = Object.entries(sizes).flatMap(([stratum, size]) =>
  Array.from({ length: size }, (_, index) => `${stratum}${index}`),
);
const draw = (size: number, seed: number, from = units) =>
  stratifiedSample(from, { size, seed, stratumOf: (unit) => unit.charAt(0), keyOf: String });

test("each stratum gets its proportional share, rounded up or down", () => {
  for (let seed = 0; seed < 200; seed++) {
    const sample = draw(7, seed);
    expect(new Set(sample.map(({ unit }) => unit)).size).toBe(7);
    for (const [name, size] of Object.entries(sizes)) {
      const taken = sample.filter(({ stratum }) => stratum === name).length;
      expect(Math.abs(taken - (7 * size) / 23)).toBeLessThan(1);
    }
  }
});

test("every unit is drawn as often as its stated probability says, in the smallest stratum too", () => {
  const drawn = Array.from({ length: 10_000 }, (_, seed) => draw(7, seed)).flat();
  expect(new Set(drawn.map(({ inclusionProbability }) => inclusionProbability))).toEqual(new Set([7 / 23]));
  for (const unit of units) {
    const share = drawn.filter((entry) => entry.unit === unit).length / 10_000;
    expect(Math.abs(share - 7 / 23)).toBeLessThan(0.018);
  }
});

test("the order of the units does not change the sample", () => {
  expect(draw(7, 3, units.toReversed())).toEqual(draw(7, 3));
});

test("a place in the sample does not give its stratum away", () => {
  const firsts = Array.from({ length: 200 }, (_, seed) => draw(7, seed)[0]?.stratum);
  expect(new Set(firsts).size).toBe(4);
});

test("asking for more than there is takes everything, with certainty", () => {
  const sample = draw(500, 1);
  expect(sample.map(({ unit }) => unit).sort()).toEqual(units.toSorted());
  expect(sample[0]?.inclusionProbability).toBe(1);
  expect(draw(500, 1, [])).toEqual([]);
});
