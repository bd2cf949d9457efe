import { expect, test } from "vitest";
import reference from "./fixtures/trials.json";
import { seededRandom, shuffled } from "./random";
import { trialDifference } from "./trial-difference";
import { figureNames } from "./trial-figures";

const options = { scale: { min: 1, max: 5 } };
const { outputs } = reference;
const result = trialDifference(outputs, options);
const withScores = (scores) => outputs.map((output) => ({ ...output, scores: scores(output.scores) }));

test.each(figureNames)("%s and its paired difference match scipy and scikit-learn", (name) => {
  const [first, second] = reference.sides.map((side) => side[name]);
  expect(result.sides[0][name].value).toBeCloseTo(first, 9);
  expect(result.sides[1][name].value).toBeCloseTo(second, 9);
  const { value, low, high } = result.difference[name];
  expect(value).toBeCloseTo(first - second, 9);
  const slack = 0.06 * (reference.high[name] - reference.low[name]);
  expect(Math.abs(low - reference.low[name])).toBeLessThan(slack);
  expect(Math.abs(high - reference.high[name])).toBeLessThan(slack);
});

test("an output that one side left unscored is counted against that side, and enters neither's figures", () => {
  const unscored = [0, 1].map((side) => outputs.filter(({ scores }) => scores[side] === null).length);
  const n = outputs.filter(({ scores }) => !scores.includes(null)).length;
  expect(Math.min(...unscored)).toBeGreaterThan(0);
  expect(result.sides).toMatchObject(unscored.map((count) => ({ n, unscored: count })));
});

test("a side is better or worse only when the whole interval says so", () => {
  const clear = outputs.map((output) => ({ ...output, scores: [output.humans[0], output.scores[1]] }));
  const swapped = clear.map((output) => ({ ...output, scores: output.scores.toReversed() }));
  expect(trialDifference(clear, options).verdict).toBe("better");
  expect(trialDifference(swapped, options).verdict).toBe("worse");
  const tooFewItems = trialDifference(clear.slice(0, 16), options);
  expect(tooFewItems).toMatchObject({
    verdict: "notShown",
    difference: { spearman: { reason: "tooFewItems" } },
  });
  const oneChanged = withScores(([score]) => [score, score]).with(0, { ...outputs[0], scores: [1, 5] });
  expect(trialDifference(oneChanged, options).verdict).toBe("notShown");
});

test("a constant side makes the correlations' differences undefined, and leaves the lean's", () => {
  expect(
    trialDifference(
      withScores(([score]) => [score, 3]),
      options,
    ),
  ).toMatchObject({
    verdict: "notShown",
    difference: { spearman: { value: null, reason: "constantJudge" }, lean: { low: expect.any(Number) } },
  });
  expect(trialDifference([], options).difference.lean).toEqual({ value: null, reason: "noOverlap" });
});

test("the order of the outputs changes nothing", () => {
  expect(trialDifference(shuffled(outputs, seededRandom(4)), options)).toEqual(result);
});
