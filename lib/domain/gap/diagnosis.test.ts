import { expect, test } from "vitest";
import { diagnose } from "./diagnosis";
import { profileOf, results } from "./fixtures";

const fluent = results([[40, [true, 5]]]);
const tongueTied = results([
  [30, [true, 1]],
  [10, [true, 5]],
]);
const guessing = results([
  [10, [true, 1]],
  [30, [false, 1]],
]);
const judge = (standing) => ({ judge: [{ criterion: "tact", standing }] });
const unreadable = { answers: [{ status: "complete", rotation: 0, choice: null }] };

test.each([
  ["a model that does both well", fluent, {}, []],
  ["one that understands but fails", tongueTied, {}, ["understandsButFails"]],
  ["the same, where people have no gap", tongueTied, { people: fluent }, ["understandsButFails"]],
  ["the same, where people have its gap", tongueTied, { people: tongueTied }, ["peopleToo"]],
  [
    "a gap that the anchors undo",
    results([
      [20, [true, 1, 5]],
      [20, [true, 1]],
    ]),
    {},
    ["judgeMadeIt"],
  ],
  ["one that fails both", guessing, {}, ["failsBoth"]],
  [
    "one that guesses, with no replies",
    guessing.map((pair) => ({ ...pair, replies: [] })),
    {},
    ["misunderstands"],
  ],
  ["a negative gap", results([[20, [false, 5]]]), {}, ["speaksBetter"]],
  ["right answers without context", fluent, { noContext: fluent }, ["answersWithoutContext"]],
  ["guesses without context", fluent, { noContext: guessing }, []],
  ["nine pairs", tongueTied.slice(0, 9), {}, ["tooFewPairs"]],
  [
    "an eighth unreadable",
    results([
      [35, [true, 5]],
      [5, [false, 1], unreadable],
    ]),
    {},
    ["manyUnreadable"],
  ],
  [
    "an eighth unscored",
    results([
      [35, [true, 5]],
      [5, [true, null]],
    ]),
    {},
    ["manyLeftOut"],
  ],
  ["an untrusted judge", fluent, judge("untrusted"), ["judgeUntrusted"]],
  ["an undecided judge", fluent, judge("undecided"), ["judgeUndecided"]],
  ["an unchecked judge", fluent, judge("unchecked"), ["judgeUnchecked"]],
])("%s", (_, pairs, study, patterns) => {
  expect(diagnose(profileOf(pairs, study)).map(({ pattern }) => pattern)).toEqual(patterns);
});

test("a pattern names only the rows that show it", () => {
  const pairs = results([
    [20, [true, 5]],
    [20, [true, 1], { phenomenon: ["irony", "humour"] }],
  ]);
  expect(diagnose(profileOf(pairs))).toEqual([{ pattern: "understandsButFails", rows: [null] }]);
});
