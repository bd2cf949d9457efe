import { expect, test } from "vitest";
import { changeFrom, difficultyOf } from "@/lib/domain/hardness";
import { hardnessFinding } from "./round-hardness";
import { wordsFor } from "./words";

function items(right, count, options) {
  const pairs = Array.from({ length: count }, (_, n) => ({
    situation: n,
    options,
    key: 0,
    answers: [{ status: "complete", choice: n < right ? 0 : 1 }],
    replies: [],
  }));
  return difficultyOf(pairs, 4);
}

function finding(before, hard, aimedAtIt = false) {
  const rounds = [{ id: "1", name: "Round 1", aimedAtIt, ...hard, change: changeFrom(before, hard) }];
  return hardnessFinding(
    { run: { system: "M", status: "finished" }, judge: null, before, rounds },
    wordsFor(),
  );
}

test("yes-or-no items are harder at the same accuracy, since more of it is guessing", () => {
  const { headline, notes } = finding(items(600, 1000, 4), items(600, 1000, 2));
  expect(headline).toBe("M understands less of the items from Round 1 than of the other pairs.");
  expect(notes[0]).toContain("−26.7 points");
});

test("a few items never show that a round is harder", () => {
  const { headline, notes } = finding(items(90, 100, 4), items(0, 5, 2));
  expect(headline).toContain("No round’s items are shown to be harder");
  expect(notes).toContain("Round 1 has too few answered items for an interval.");
});

test("items that were written against the model are said to be hard by construction", () => {
  expect(finding(items(90, 100, 4), items(0, 20, 2), true).notes.join()).toContain("by construction");
});
