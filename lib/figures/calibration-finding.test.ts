import { expect, test } from "vitest";
import { calibration } from "@/lib/stats/calibration";
import { rows } from "@/lib/stats/fixtures/ratings";
import { fewItemsNotes, nextSteps, trustSentence } from "./calibration-finding";
import { byCriterion } from "./calibration-rows";
import { wordsFor } from "./words";

const words = wordsFor();
const human = (n) => 1 + (n % 5);

function judging(count, judge) {
  const scores = (of) => Array.from({ length: count }, (_, n) => of(n)).join(" ");
  const ratings = [...rows("judge", scores(judge)), ...rows("ann", scores(human))];
  return byCriterion(
    calibration(ratings, { scale: { min: 1, max: 5 }, bar: 0.7, resamples: 200 }).criteria,
    words,
  );
}

test("a verdict that rests on a small part of the replies says so", () => {
  const figures = judging(500, (n) => (n >= 40 ? "-" : n % 7 ? human(n) : 3));
  expect(trustSentence(figures, words)).toMatch(
    /can be trusted on politeness.*left 92.0% of replies unscored/,
  );
});

test.each([
  [() => 5, /same for every output.*unlikely to change/],
  [() => "-", /could not be read/],
])("no anchors are offered for a judge that says nothing", (judge, text) => {
  expect(nextSteps(judging(100, judge), () => 1000, words)).toMatchObject([
    { draw: 0, text: expect.stringMatching(text) },
  ]);
});

test("anchors that await scores, and the replies that are left, bound what is drawn", () => {
  const [row] = judging(4, human);
  const step = (awaiting, left) => nextSteps([{ ...row, awaiting }], () => left, words)[0].draw;
  expect([step(0, 100), step(20, 100), step(40, 100), step(0, 3)]).toEqual([26, 6, 0, 3]);
});

test("intervals that rest on few items are said to be narrow, and a figure with none is not", () => {
  const notes = (count) =>
    fewItemsNotes(
      judging(count, (n) => (n % 3 ? human(n) : 2)),
      words,
    );
  expect(notes(30)).toEqual([expect.stringMatching(/^With under 100 items/)]);
  expect([...notes(9), ...notes(100)]).toEqual([]);
});
