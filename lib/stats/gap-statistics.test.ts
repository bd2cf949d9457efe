import { describe, expect, test } from "vitest";
import { ratingsIn } from "@/test/support/files";
import { publicData } from "@/test/support/public-data";
import reference from "./fixtures/gap.json";
import { groupBy } from "./group-by";
import { holm } from "./holm";
import { macroF1 } from "./macro-f1";
import { mcNemar } from "./mcnemar";
import { compareText } from "./order";
import { ppiMean } from "./ppi";
import { proportion } from "./proportion";
import { scoreTest } from "./score-test";
import { tTest } from "./t-test";
import { average } from "./tested";

const near = (value: number) => expect.closeTo(value, 9);
const allNear = (figures: object) =>
  Object.fromEntries(Object.entries(figures).map(([name, value]) => [name, near(value)]));
const times = (count: number, value: number): number[] => new Array(count).fill(value);
const asPpiPython = ({ value, lambda, asymptotic }) => ({ value, lambda, ...asymptotic });

describe("the t-test", () => {
  test.each(reference.t)("agrees with scipy: $name", ({ values, value, low, high, p }) => {
    expect(tTest(values)).toEqual({ n: values.length, estimate: allNear({ value, low, high }), p: near(p) });
  });

  test("is not made on too few values, or on equal ones", () => {
    expect(tTest([1, 2, 6])).toMatchObject({ estimate: { value: 3, reason: "tooFewPairs" }, p: null });
    expect(tTest(times(30, 0.1))).toMatchObject({ estimate: { reason: "sameValues" }, p: null });
    expect(tTest([]).estimate.value).toBeNull();
  });
});

describe("the score test", () => {
  const gapBounds = { min: -4 / 3, max: 1 };

  test.each(reference.tango)(
    "is Tango's for $up up and $down down in $n",
    ({ up, down, n, p, ...estimate }) => {
      const values = [...times(up, 1), ...times(down, -1), ...times(n - up - down, 0)];
      expect(scoreTest(values, { min: -1, max: 1 })).toEqual({ n, estimate: allNear(estimate), p: near(p) });
    },
  );

  test.each([
    [0, 12],
    [12, 12],
    [3, 10],
    [481, 500],
  ])("is Wilson's for %d of %d", (hits, n) => {
    const { estimate } = scoreTest([...times(hits, 1), ...times(n - hits, 0)], { min: 0, max: 1 });
    expect(estimate).toEqual(allNear(proportion(hits, n)));
  });

  test("is not misled, as the t-test is, by eight guesses of which none was lucky", () => {
    const values = [...times(17, 0), ...times(8, -1 / 3)];
    expect(tTest(values).p).toBeLessThan(0.005);
    expect(scoreTest(values, gapBounds).p).toBeGreaterThan(0.05);
  });

  test("finds the gap of a model that understands every pair and passes on none", () => {
    const { estimate, p } = scoreTest(times(20, 1), gapBounds);
    expect(estimate).toMatchObject({ value: 1, high: 1 });
    expect(p).toBeLessThan(0.001);
  });

  test("comes to agree with the t-test on many values", () => {
    const values = Array.from({ length: 400 }, () => reference.t[2].values).flat();
    const { low, high } = tTest(values).estimate;
    expect(scoreTest(values, gapBounds).estimate).toMatchObject({
      low: expect.closeTo(low, 3),
      high: expect.closeTo(high, 3),
    });
  });

  test("refuses a value outside its bounds", () => {
    expect(() => scoreTest([2], gapBounds)).toThrow(RangeError);
  });
});

test.each(reference.holm)(
  "Holm's correction agrees with statsmodels, and passes over a missing test",
  (each) => {
    expect(holm([null, ...each.p])).toEqual([null, ...each.adjusted.map(near)]);
  },
);

test.each(reference.mcNemar)("McNemar's test agrees with statsmodels for $first and $second", (each) => {
  expect(mcNemar(each.first, each.second)).toEqual(near(each.p));
});

test.each(reference.macroF1)("macro-F1 agrees with scikit-learn: $name", ({ clusters, value }) => {
  expect(macroF1(clusters.map((own) => own.map(([key, choice]) => ({ key, choice })))).value).toEqual(
    near(value),
  );
});

test("a perfect macro-F1 claims no more certainty than a perfect accuracy", () => {
  const clusters = Array.from({ length: 20 }, (_, n) => [{ key: n % 4, choice: n % 4 }]);
  expect(macroF1(clusters)).toEqual(proportion(20, 20));
});

describe("PPI++", () => {
  const labelledOf = ({ y, f, weights }) => y.map((_, i) => ({ y: y[i], f: f[i], weight: weights[i] }));
  const width = ({ low, high }): number => high - low;

  test.each(reference.ppi)("agrees with ppi-python: $name", (each) => {
    const { value, lambda, low, high } = each;
    expect(asPpiPython(ppiMean(labelledOf(each), each.judged))).toEqual(
      allNear({ value, lambda, low, high }),
    );
  });

  test("shows an interval that is wider than the asymptotic one, and closes on it as anchors grow", () => {
    const ratio = (copies: number): number => {
      const repeated = (list) => Array.from({ length: copies }, () => list).flat();
      const result = ppiMean(repeated(labelledOf(reference.ppi[0])), repeated(reference.ppi[0].judged));
      return width(result) / width(result.asymptotic);
    };
    expect(ratio(1)).toBeGreaterThan(1.05);
    expect(ratio(200)).toBeCloseTo(1, 2);
  });

  test("takes nothing from a judge that never varies", () => {
    const labelled = [0, 1, 1, 0].map((y) => ({ y, f: 1, weight: 1 }));
    expect(ppiMean(labelled, [1, 1])).toMatchObject({ value: 0.5, lambda: 0 });
  });
});

test("PPI++ and the paired t-test agree with ppi-python and scipy on SummEval", async (context) => {
  const { bytes } = publicData(context, "ratings/summeval.csv");
  const { ratings } = await ratingsIn(bytes);
  const scored = groupBy(
    ratings.filter(({ score }) => score !== null),
    ({ criterion, rater, raterKind }) => `${criterion} ${raterKind === "judge" ? rater : ""}`,
  );
  const means = (key: string): Map<string, number> =>
    new Map(
      [...groupBy(scored.get(key), ({ outputId }) => outputId)].map(([id, own]) => [
        id,
        average(own.map(({ score }) => score)),
      ]),
    );
  expect(reference.summeval).toHaveLength(24);
  for (const { criterion, judge, plain, weighted, lean } of reference.summeval) {
    const people = means(`${criterion} `);
    const units = [...means(`${criterion} ${judge}`)]
      .sort(([a], [b]) => compareText(a, b))
      .map(([id, f]) => ({ y: people.get(id), f }));
    const judged = units.filter((_, index) => index % 7 !== 0).map(({ f }) => f);
    const figures = (weight: (index: number) => number) =>
      asPpiPython(
        ppiMean(
          units
            .filter((_, index) => index % 7 === 0)
            .map((unit, index) => ({ ...unit, weight: weight(index) })),
          judged,
        ),
      );
    expect(figures(() => 1)).toEqual(allNear(plain));
    expect(figures((index) => 1 + (index % 3))).toEqual(allNear(weighted));
    const { estimate, p } = tTest(units.map(({ y, f }) => f - y));
    expect({ ...estimate, p }).toMatchObject(allNear(lean));
  }
});
