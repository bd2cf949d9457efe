import { expect, test } from "vitest";
import { groupBy } from "./group-by";
import { seededRandom, shuffled } from "./random";

test("a stored seed gives the same numbers in every later version", () => {
  expect(Array.from({ length: 3 }, seededRandom(7)).map((value) => value * 2 ** 32)).toMatchInlineSnapshot(`
    [
      122264574,
      4185841825,
      1171579323,
    ]
  `);
});

test("a seed typed as text is the same seed", () => {
  expect(seededRandom("7")()).toBe(seededRandom(7)());
});

test("over neighbouring seeds, every order is equally likely", () => {
  const orders = Array.from({ length: 12_000 }, (_, seed) => shuffled(["a", "b", "c"], seededRandom(seed)));
  const counts = [...groupBy(orders, String).values()].map(({ length }) => length);
  expect(counts).toHaveLength(6);
  for (const count of counts) expect(Math.abs(count - 2000)).toBeLessThan(160);
});
