import { expect, test } from "vitest";
import { dawidSkene } from "./dawid-skene";
import reference from "./fixtures/votes.json";
import { seededRandom, shuffled } from "./random";

/** Each rater is a sensitivity and a specificity. */
function study(raters, items, seed = 1) {
  const random = seededRandom(seed);
  const truths = Array.from({ length: items }, () => random() < 0.7);
  const votes = truths.flatMap((truth, item) =>
    shuffled([...raters.entries()], random)
      .slice(0, 3)
      .map(([rater, [hit, refusal]]) => ({
        item: `${item}`,
        rater: `${rater}`,
        yes: truth ? random() < hit : random() >= refusal,
      })),
  );
  return { truths, votes };
}

const raters = [
  [0.95, 0.9],
  [0.85, 0.8],
  [0.9, 0.95],
  [0.5, 0.5],
  [1, 0],
];

test("without smoothing, each rater's two rates are crowd-kit's", () => {
  const votes = reference.items
    .split(" ")
    .flatMap((marks, item) =>
      [...marks].flatMap((mark, rater) =>
        mark === "." ? [] : { item: `${item}`, rater: `${rater}`, yes: mark === "y" },
      ),
    );
  const fit = dawidSkene(votes, { smoothing: 0 });
  for (const [rater, [sensitivity, specificity]] of reference.rates.entries()) {
    expect(fit.raters.get(`${rater}`).sensitivity).toBeCloseTo(sensitivity, 8);
    expect(fit.raters.get(`${rater}`).specificity).toBeCloseTo(specificity, 8);
  }
});

test("it labels better than a majority where some raters are useless", () => {
  const { truths, votes } = study(raters, 6000);
  const fit = dawidSkene(votes);
  const byMajority = (item) => votes.slice(3 * item, 3 * item + 3).filter(({ yes }) => yes).length >= 2;
  const right = (label) => truths.filter((truth, item) => label(item) === truth).length;
  expect(right((item) => fit.chanceOfYes.get(`${item}`) > 0.5)).toBeGreaterThan(right(byMajority) + 100);
});

test("with every truth known, the rates are the smoothed counts", () => {
  const votes = [true, true, false, true].map((yes, item) => ({ item: `${item}`, rater: "a", yes }));
  const known = new Map([true, true, true, false].map((truth, item) => [`${item}`, truth]));
  expect(dawidSkene(votes, { known }).raters.get("a")).toEqual({
    sensitivity: 2.5 / 4,
    specificity: 0.5 / 2,
    votes: 4,
  });
});

test("the order of the votes changes nothing, and no votes give no raters", () => {
  const { votes } = study(raters, 200);
  const [one, other] = [votes, shuffled(votes, seededRandom(2))].map((all) =>
    dawidSkene(all).raters.get("1"),
  );
  expect(one.specificity).toBeCloseTo(other.specificity, 9);
  expect(dawidSkene([]).raters.size).toBe(0);
});
