import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { hasInterval } from "@/lib/stats/estimate";
import { ppiMean } from "@/lib/stats/ppi";
import { seededRandom, shuffled } from "@/lib/stats/random";
import { sideBySide } from "./comparison";
import { profileOf, results } from "./fixtures";
import type { PairResult } from "./pair-result";

const near = (value: number) => expect.closeTo(value, 9);
const rowOf = (...input: Parameters<typeof profileOf>) => profileOf(...input).rows[0];

test("guessing makes a plain gap, and no paired one", () => {
  const row = rowOf(
    results([
      [10, [true, 1]],
      [30, [false, 1]],
    ]),
  );
  expect(row.criteria[0].plainGap.estimate.value).toBe(0.25);
  expect(row.paired).toMatchObject({ estimate: { value: 0 }, p: 1, verdict: "notShown" });
  expect(row.twoByTwo).toMatchObject({ understoodOnly: 10, neither: 30, p: near(2 / 2 ** 10) });
});

test("a gap that only Holm's correction removes is not reported", () => {
  const slight = results([
    [5, [true, 1]],
    [25, [true, 5]],
  ]);
  expect(rowOf(slight).paired.verdict).toBe("notShown");
  const clearer = (...more) => results([[7, [true, 1]], [23, [true, 5]], ...more]);
  expect(rowOf(clearer()).paired.verdict).toBe("above");
  const others = ["j", "k", "l"].map((name) => [10, [true, 5], { phenomenon: [name] }]);
  expect(rowOf(clearer(...others)).paired).toMatchObject({
    verdict: "notShown",
    p: rowOf(clearer()).paired.p,
  });
});

test("a gap can be negative, and nine pairs are not tested", () => {
  expect(rowOf(results([[12, [false, 5]]])).paired).toMatchObject({
    estimate: { value: near(-4 / 3) },
    verdict: "below",
  });
  expect(rowOf(results([[9, [true, 1]]])).paired).toMatchObject({
    estimate: { value: 1, low: null },
    verdict: "untested",
  });
});

test("macro-F1 is over the letters shown, so always answering A scores low", () => {
  const pairs = results([[20, [true, 5]]]).map((pair) => ({
    ...pair,
    answers: pair.answers.map((answer) => ({ ...answer, choice: answer.rotation })),
  }));
  expect(rowOf(pairs).understanding).toMatchObject({
    accuracy: { value: 0.25 },
    macroF1: { value: near(0.4 / 4) },
  });
});

test("a row rests on the judge's weakest criterion among those that apply to it", () => {
  const pairs = results([
    [1, [true, 5], { criteria: ["tact", "wit"] }],
    [1, [true, 5], { phenomenon: ["tact"] }],
  ]);
  const judge = [
    { criterion: "tact", standing: "undecided" },
    { criterion: "wit", standing: "untrusted" },
  ];
  expect(profileOf(pairs, { judge }).rows.map((row) => row.judge)).toEqual(["untrusted", "undecided"]);
});

describe("the corrected gap", () => {
  test("keeps the replies that the judge would not score, which may be just the bad ones", () => {
    const { paired, corrected } = rowOf(
      results([
        [30, [true, 5, 5]],
        [30, [true, 5]],
        [20, [true, null, 1]],
        [20, [true, null]],
      ]),
    );
    expect(paired.estimate.value).toBe(0);
    expect(corrected).toMatchObject({ n: 50, estimate: { value: near(0.4) } });
  });

  test("is PPI++ on the pairs' differences", () => {
    const { corrected } = rowOf(
      results([
        [6, [true, 5, 3.5]],
        [4, [true, 5, 4]],
        [3, [false, 2, 2]],
        [20, [true, 5]],
        [5, [true, 1]],
      ]),
    );
    const times = (count, value) => new Array(count).fill(value);
    const labelled = [
      ...times(6, { y: 1, f: 0 }),
      ...times(4, { y: 0, f: 0 }),
      ...times(3, { y: -1 / 3, f: -1 / 3 }),
    ];
    const { value, low, lambda } = ppiMean(
      labelled.map((unit) => ({ ...unit, weight: 1 })),
      [...times(20, 0), ...times(5, 1)],
    );
    expect(lambda).toBeGreaterThan(0);
    expect(corrected).toMatchObject({
      method: "ppi",
      n: 13,
      judged: 25,
      lambda: near(lambda),
      estimate: { value: near(value), low: near(low) },
    });
  });

  test("uses people's scores alone where they scored every reply, even one that the judge did not", () => {
    const { corrected } = rowOf(
      results([
        [9, [true, 5, 1]],
        [1, [true, null, 5]],
      ]),
    );
    expect(corrected).toMatchObject({ method: "people", n: 10, estimate: { value: 0.9 } });
  });

  test("is undefined on few anchors", () => {
    expect(
      rowOf(
        results([
          [9, [true, 5, 1]],
          [9, [true, 5]],
        ]),
      ).corrected.estimate,
    ).toEqual({ value: null, reason: "tooFewAnchors" });
    expect(rowOf(results([[30, [true, 5]]])).corrected.estimate).toEqual({
      value: null,
      reason: "noAnchors",
    });
  });

  test("is not swayed by pairs that had a better chance of being drawn", () => {
    const certain = {
      replies: [{ status: "complete", scores: [1], anchor: { inclusionProbability: 1, scores: [1] } }],
    };
    const { corrected } = rowOf(
      results([
        [20, [true, 1], certain],
        [10, [true, 5, 5]],
        [10, [true, 5]],
      ]),
    );
    expect(corrected).toMatchObject({ method: "ppi", estimate: { value: near(0.5) } });
  });
});

test("people's gap and the model's are compared on the pairs that both have", () => {
  const model = results([
    [12, [true, 1]],
    [12, [true, 5]],
  ]);
  const twoValidators = { answers: [1, 2].map((choice) => ({ status: "complete", rotation: 0, choice })) };
  const { people } = rowOf(model, {
    people: results([
      [12, [true, 5], twoValidators],
      [12, [true, null]],
    ]),
  });
  expect(people).toMatchObject({
    gap: { n: 12, estimate: { value: near(1 / 3 - 1) } },
    model: { value: 1 },
    modelLessPeople: { estimate: { value: near(5 / 3) }, verdict: "above" },
  });
});

test("systems are tested pair by pair, and one judged otherwise only on its understanding", () => {
  const system = (runId, right, alike = true) => ({
    runId,
    alike,
    judge: [],
    results: results([
      [right, [true, 5]],
      [20 - right, [false, 1]],
    ]),
  });
  const { understanding, generation, gap } = sideBySide(
    system("base", 8),
    [system("tuned", 18), system("other", 9, false)],
    4,
  );
  expect(understanding.map(({ difference }) => difference)).toMatchObject([
    null,
    {
      test: "mcNemar",
      estimate: { value: 0.5 },
      p: near(2 / 2 ** 10),
      adjustedP: near(4 / 2 ** 10),
      verdict: "above",
    },
    { p: 1, verdict: "notShown" },
  ]);
  expect(generation.map(({ runId }) => runId)).toEqual(["base", "tuned"]);
  expect(gap[1].difference).toMatchObject({ test: "score", estimate: { value: near(1 / 6) } });
});

describe("whatever the results", () => {
  const status = fc.constantFrom(...new Array(8).fill("complete"), "cutOff", "failed");
  const score = fc.integer({ min: 1, max: 5 });
  const anchor = fc.record({ inclusionProbability: fc.constantFrom(0.3, 0.6), scores: fc.tuple(score) });
  const samples = (record) => fc.array(fc.record(record), { minLength: 1, maxLength: 3 });
  const pair = fc.record({
    phenomenon: fc.constantFrom(["a"], ["b"], ["a", "b"]),
    options: fc.integer({ min: 2, max: 5 }),
    key: fc.nat(1),
    answers: samples({ status, rotation: fc.nat(1), choice: fc.option(fc.nat(1)) }),
    replies: samples({
      status,
      scores: fc.tuple(fc.option(score)),
      anchor: fc.option(anchor, { nil: undefined, freq: 2 }),
    }),
  });
  const study = fc
    .array(pair, { maxLength: 120, size: "max" })
    .map((pairs): PairResult[] =>
      pairs.map((each, position) => ({ ...each, position, language: "en", criteria: ["tact"] })),
    );
  const holds = (check: (pairs: PairResult[]) => void) =>
    fc.assert(
      fc.property(study, (pairs) => void check(pairs)),
      { seed: 1, numRuns: 40 },
    );
  const rounded = (value: unknown) =>
    JSON.parse(
      JSON.stringify(value, (_, each) => (typeof each === "number" ? Number(each.toFixed(7)) : each)),
    );

  test("the order of the pairs changes nothing", () => {
    holds((pairs) =>
      expect(rounded(profileOf(shuffled(pairs, seededRandom(1))))).toEqual(rounded(profileOf(pairs))),
    );
  });

  test("the names of phenomena change nothing but the order of the rows", () => {
    holds((pairs) => {
      const swap = (name) => ({ a: "b", b: "a" })[name] ?? null;
      const { rows } = profileOf(pairs.map((each) => ({ ...each, phenomenon: each.phenomenon.map(swap) })));
      for (const row of profileOf(pairs).rows)
        expect(rows).toContainEqual({ ...row, phenomenon: swap(row.phenomenon) });
    });
  });

  test("repeating every sample adds no certainty", () => {
    const figures = (pairs) =>
      rounded(
        profileOf(pairs).rows.map((row) => [
          row.paired,
          row.criteria,
          row.twoByTwo,
          row.understanding.macroF1,
          row.generation.passRate,
        ]),
      );
    holds((pairs) => {
      const twice = pairs.map((each) => ({
        ...each,
        answers: [...each.answers, ...each.answers],
        replies: [...each.replies, ...each.replies],
      }));
      expect(figures(twice)).toEqual(figures(pairs));
    });
  });

  test("no figure is NaN, each lies in its interval, and the test agrees with the interval", () => {
    holds((pairs) => {
      const profile = profileOf(pairs, { people: pairs, noContext: pairs });
      JSON.stringify(profile, (_, each) => {
        if (typeof each === "number") expect(each).not.toBeNaN();
        if (typeof each?.low === "number" && "value" in each)
          expect(each.low <= each.value && each.value <= each.high).toBe(true);
        return each;
      });
      for (const { estimate, p } of profile.rows.map(({ paired }) => paired)) {
        if (hasInterval(estimate)) expect(p < 0.05).toBe(estimate.low > 0 || estimate.high < 0);
      }
    });
  });
});
