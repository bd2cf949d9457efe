import { expect, test } from "vitest";
import { crossTable } from "./cross-table";
import { coincidences, ordinalAlpha } from "./ordinal-alpha";

const alphaOf = (outputs: number[][]) => ordinalAlpha(crossTable(outputs.flatMap(coincidences)));

test("each score counts once, however many people scored its output", () => {
  expect(crossTable(coincidences([1, 2, 2, 5])).total).toBeCloseTo(4, 12);
});

test("an output with one score changes nothing", () => {
  const shared = [
    [1, 2],
    [3, 3, 4],
    [5, 4],
  ];
  expect(alphaOf([...shared, [1], [5]])).toBe(alphaOf(shared));
});

test("people who agree get 1, unless every score is the same", () => {
  expect(
    alphaOf([
      [1, 1],
      [3, 3, 3],
    ]),
  ).toBe(1);
  expect(
    alphaOf([
      [3, 3],
      [3, 3, 3],
    ]),
  ).toBeNull();
});
