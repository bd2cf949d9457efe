import { expect, test } from "vitest";
import reference from "./fixtures/trials.json";
import { repeatAgreement } from "./repeat-agreement";

const asked = reference.outputs.flatMap(({ item, weight, scores: [first, second] }) =>
  first === null ? [] : { item, weight, first, second },
);

test("with equal weights of any size, the figures match NumPy and the krippendorff package", () => {
  const { exact, alpha, n, unscored } = repeatAgreement(asked.map((output) => ({ ...output, weight: 7.3 })));
  expect(exact.value).toBeCloseTo(reference.exact, 9);
  expect(alpha.value).toBeCloseTo(reference.alpha, 9);
  expect(unscored).toBe(asked.filter(({ second }) => second === null).length);
  expect(n).toBe(asked.length - unscored);
});

test("an output counts by its weight", () => {
  expect(repeatAgreement(asked).exact.value).toBeCloseTo(reference.weightedExact, 9);
});

test("a judge that repeats every score gets Wilson's interval over the items", () => {
  const { exact } = repeatAgreement(asked.map((output) => ({ ...output, second: output.first })));
  const items = new Set(asked.map(({ item }) => item)).size;
  expect(exact).toEqual({ value: 1, low: expect.closeTo(items / (items + 1.959964 ** 2), 6), high: 1 });
});
