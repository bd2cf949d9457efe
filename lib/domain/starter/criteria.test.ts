import { expect, test } from "vitest";
import { rubricContent } from "../rubric";
import { starterCriteria } from "./criteria";
import { starterPhenomena } from "./phenomena";

test.each(starterCriteria)(
  "$name has five distinct levels and names real phenomena",
  ({ rubric, phenomena }) => {
    expect(rubricContent.parse(rubric)).toEqual(rubric);
    expect(new Set(rubric.levels.map((level) => level.example)).size).toBe(5);
    expect(starterPhenomena.map(({ name }) => name)).toEqual(expect.arrayContaining(phenomena));
  },
);

test("four criteria apply to every pair", () => {
  const general = starterCriteria.filter(({ phenomena }) => phenomena.length === 0);
  expect(general.map(({ name }) => name)).toEqual([
    "politeness",
    "coherence",
    "non-redundancy",
    "intent conveyed",
  ]);
});
