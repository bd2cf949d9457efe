import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { ratingsIn } from "@/test/support/files";
import { publicData } from "@/test/support/public-data";
import { calibration, calibrationBy } from "./calibration";
import expected from "./fixtures/calibration.json";
import { ratingsOf, rows } from "./fixtures/ratings";
import reference from "./fixtures/reference.json";
import { judgeSpearman } from "./judge-agreement";
import { panels } from "./panels";
import { seededRandom, shuffled } from "./random";
import { raterProfiles } from "./rater-profiles";

const options = { scale: { min: 1, max: 5 }, bar: 0.7, resamples: 100 };

function expectValues(actual, wanted) {
  for (const [name, value] of Object.entries(wanted)) {
    expect(actual[name].value, name).toEqual(value === null ? null : expect.closeTo(value, 10));
  }
}

function expectAltTest(actual, wanted) {
  if (!wanted) return expect(actual).toMatchObject({ winningRate: null, reason: "tooFewShared" });
  const near = (value) => expect.closeTo(value, 10);
  expect(actual).toMatchObject({
    winningRate: near(wanted.winningRate),
    advantageProbability: near(wanted.advantageProbability),
    passed: wanted.winningRate >= 0.5,
    people: wanted.p.map((p, index) => ({ p: near(p), adjustedP: near(wanted.adjustedP[index]) })),
  });
}

describe.each(reference.cases)("with $name", (given) => {
  const wanted = expected.cases.find(({ name }) => name === given.name);
  const ratings = ratingsOf(given);

  test("closeness, Fleiss' kappa, the ceiling and the checks equal scipy's, scikit-learn's and statsmodels'", () => {
    const [row] = calibration(ratings, { ...options, scale: given.scale }).criteria;
    expectValues(row, wanted.figures);
    expectValues(row.checks, wanted.checks);
    expectAltTest(row.checks.altTest, wanted.altTest);
  });

  test("so do each person's severity, drift and ceiling", () => {
    const profiles = raterProfiles(panels(ratings)[0], "judge", options);
    expect(profiles).toHaveLength(wanted.people.length);
    for (const [index, profile] of profiles.entries()) expectValues(profile, wanted.people[index]);
  });
});

const ties = ratingsOf(reference.cases[0]);

test("an output that had a third of the chance counts as three", () => {
  const ratings = ties.map((row) => ({ ...row, inclusionProbability: 1 / (1 + (row.scoringOrder % 3)) }));
  expectValues(calibration(ratings, options).criteria[0], expected.cases[0].weighted);
});

test("SummEval gives the libraries' figures, and the alternative annotator test its authors'", async (context) => {
  const { bytes } = publicData(context, "ratings/summeval.csv");
  const { criteria, altTests } = calibration((await ratingsIn(bytes)).ratings, {
    ...options,
    resamples: 0,
  });
  expect(expected.summeval).toHaveLength(24);
  for (const { criterion, judge, figures, altTest } of expected.summeval) {
    const row = criteria.find((each) => each.criterion === criterion && each.judge === judge);
    expectValues(row, figures);
    expectAltTest(row.checks.altTest, altTest);
  }
  expect(
    altTests.map((each) => [each.judge, each.winningRate, each.advantageProbability.toFixed(2)]),
  ).toEqual([
    ["gemini_flash", 0, "0.46"],
    ["gemini_pro", 0, "0.44"],
    ["gpt-4o", 0, "0.48"],
    ["gpt-4o-mini", 0, "0.54"],
    ["llama-31", 0, "0.58"],
    ["mistral-v03", 0, "0.62"],
  ]);
}, 60_000);

test("the correlation that marks a gap as untrusted is the dashboard's, interval and all", () => {
  expect(judgeSpearman(panels(ties)[0].outputs, "judge", options)).toEqual(
    calibration(ties, options).criteria[0].spearman,
  );
});

test("the test over all criteria is withheld where it would pool two versions of a rubric", () => {
  const as = (criterion, rubricVersion) => ties.map((row) => ({ ...row, criterion, rubricVersion }));
  expect(calibration([...as("a", "1"), ...as("b", "1")], options).altTests).toMatchObject([{ n: 120 }]);
  expect(calibration([...as("a", "1"), ...as("a", "2"), ...as("b", "1")], options).altTests).toEqual([]);
});

test("a reply with two phenomena is in the slice of each", () => {
  const ratings = ties.map((row) => ({
    ...row,
    phenomenon: row.scoringOrder < 10 ? ["irony", "humour"] : ["irony"],
  }));
  const [humour, irony] = calibrationBy(ratings, ["phenomenon"], options);
  expect(irony).toMatchObject({ value: "irony", n: 60 });
  const [alone] = calibration(
    ties.filter((row) => row.scoringOrder < 10),
    options,
  ).criteria;
  expect(humour).toMatchObject({ value: "humour", n: 10, spearman: alone.spearman });
});

test("a check that lacks its facts says which", () => {
  const ratings = [...rows("judge", "1 2 3 4"), ...rows("ann", "1 3 3 5"), ...rows("bo", "2 2 3 5")];
  expect(calibration(ratings, options).criteria[0].checks).toMatchObject({
    lengthBias: { reason: "noLengths" },
    familyBias: { reason: "noFamilies" },
    selfExact: { reason: "notAskedAgain" },
  });
  expect(raterProfiles(panels(ratings)[0], "judge", options)[0].drift).toMatchObject({ reason: "noOrder" });
  const kin = ties.map((row) => ({ ...row, systemFamily: "own" }));
  expect(calibration(kin, options).criteria[0].checks.familyBias).toMatchObject({ reason: "noOtherFamily" });
});

test("without intervals there is no verdict", () => {
  expect(calibration(ties, { ...options, resamples: 0 }).criteria[0]).toMatchObject({
    trust: null,
    anchorsNeeded: null,
  });
});

describe("on any ratings", () => {
  const score = fc.option(fc.constantFrom(1, 2, 2.5, 3, 3.3, 4, 5), { freq: 6 });
  const output = fc.record({
    item: fc.nat(25),
    chance: fc.constantFrom(1, 0.3, 0.07),
    length: fc.nat(9),
    kin: fc.boolean(),
    scores: fc.tuple(score, score, score, score, score),
  });
  const studies = fc.array(output, { maxLength: 60, size: "max" }).map((outputs) =>
    outputs.flatMap(({ item, chance, length, kin, scores }, index) =>
      scores.map((value, rater) => ({
        ...rows(rater < 2 ? "judge" : `person${rater}`, String(value ?? "-"))[0],
        outputId: `o${index}`,
        itemId: `i${item}`,
        inclusionProbability: chance,
        replyLength: length,
        systemFamily: kin ? "a" : "b",
        raterFamily: "a",
        scoringOrder: index,
      })),
    ),
  );
  const holds = (rule) => fc.assert(fc.property(studies, rule), { seed: 3, numRuns: 60 });
  const all = (ratings, scale = options.scale) => ({
    ...calibration(ratings, { ...options, scale }),
    people: panels(ratings).flatMap((panel) => raterProfiles(panel, "judge", options)),
  });
  const values = (result) =>
    JSON.parse(JSON.stringify(result), (key, value) => (key === "low" || key === "high" ? undefined : value));
  const nearly = (result) =>
    JSON.parse(JSON.stringify(result), (_, value) =>
      typeof value === "number" ? expect.closeTo(value, 9) : value,
    );

  test("row order and ids change nothing, down to the last digit of an interval", () =>
    holds((ratings) => {
      const other = shuffled(ratings, seededRandom(1)).map((row) => ({
        ...row,
        outputId: [...row.outputId].reverse().join(""),
        itemId: `${99 - Number(row.itemId.slice(1))}`,
      }));
      expect(all(other)).toEqual(all(ratings));
    }));

  test("people's names change only the order in which they are listed", () =>
    holds((ratings) => {
      const swap = (name) => ({ person2: "person4", person4: "person2" })[name] ?? name;
      const unswap = (list) =>
        list
          .map((each) => ({ ...each, rater: swap(each.rater) }))
          .sort((a, b) => a.rater.localeCompare(b.rater));
      const renamed = all(ratings.map((row) => ({ ...row, rater: swap(row.rater) })));
      renamed.people = unswap(renamed.people);
      for (const { checks } of renamed.criteria) checks.altTest.people = unswap(checks.altTest.people);
      expect(renamed).toEqual(all(ratings));
    }));

  test("moving the whole scale changes nothing", () =>
    holds((ratings) => {
      const moved = ratings.map((row) => ({ ...row, score: row.score === null ? null : row.score + 10 }));
      expect(values(all(moved, { min: 11, max: 15 }))).toEqual(nearly(values(all(ratings))));
    }));

  test("halving every inclusion probability changes nothing", () =>
    holds((ratings) => {
      const halved = ratings.map((row) => ({ ...row, inclusionProbability: row.inclusionProbability / 2 }));
      expect(all(halved)).toEqual(nearly(all(ratings)));
    }));

  test("another judge changes nothing about the first", () =>
    holds((ratings) => {
      const second = ratings
        .filter(({ raterKind }) => raterKind === "judge")
        .map((row) => ({ ...row, rater: "other", score: 1 + (row.scoringOrder % 5) }));
      expect(all([...ratings, ...second]).criteria.slice(0, 1)).toEqual(all(ratings).criteria);
    }));

  test("no figure is NaN, and no interval runs backwards", () =>
    holds((ratings) => {
      JSON.stringify(all(ratings), (key, value) => {
        if (typeof value === "number") expect(Number.isFinite(value), key).toBe(true);
        if (typeof value?.low === "number") expect(value.low, key).toBeLessThan(value.high);
        return value;
      });
    }));
});
