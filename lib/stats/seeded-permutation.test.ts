import fc from "fast-check";
import { expect, test } from "vitest";
import { seededPermutation } from "./seeded-permutation";

function first(count: number, size: bigint, seed: number): bigint[] {
  const at = seededPermutation(size, seed);
  return Array.from({ length: count }, (_, place) => at(BigInt(place)));
}

test("every number comes exactly once", () => {
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 600 }), fc.nat(), (size, seed) => {
      const sorted = first(size, BigInt(size), seed).map(Number);
      expect(sorted.sort((a, b) => a - b)).toEqual([...Array(size).keys()]);
    }),
    { seed: 1, numRuns: 40 },
  );
});

test("a space far past 2^53 is covered evenly, in its high digits and its low ones", () => {
  const size = 10n ** 60n + 7n;
  const drawn = first(2000, size, 1);
  expect(new Set(drawn).size).toBe(2000);
  for (const digitOf of [(value) => (value * 10n) / size, (value) => value % 10n]) {
    for (let digit = 0n; digit < 10n; digit++) {
      expect(Math.abs(drawn.filter((value) => digitOf(value) === digit).length - 200)).toBeLessThan(50);
    }
  }
});

test("in a small space, each number is as likely as any to come first", () => {
  const firsts = Array.from({ length: 1200 }, (_, seed) => first(1, 6n, seed)[0]);
  for (let value = 0n; value < 6n; value++) {
    expect(Math.abs(firsts.filter((one) => one === value).length - 200)).toBeLessThan(50);
  }
});

test("a stored seed keeps its order", () => {
  expect(first(4, 1000n, 1).map(Number)).toMatchInlineSnapshot(`
    [
      948,
      706,
      143,
      796,
    ]
  `);
});

test("a place past the end is refused", () => {
  expect(() => seededPermutation(3n, 1)(3n)).toThrow(RangeError);
});
