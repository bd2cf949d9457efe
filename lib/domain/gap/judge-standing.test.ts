import { expect, test } from "vitest";
import { profileOf, results } from "./fixtures";
import { standingsOn } from "./judge-standing";

const verdict = (trust, untrustedIn = []) => [{ criterion: "tact", trust, untrustedIn }];

test.each([
  [[], [], "unchecked"],
  [[], verdict("trusted"), "unchecked"],
  [[], verdict("untrusted"), "untrusted"],
  [verdict("undecided"), [...verdict("undecided"), ...verdict("untrusted")], "untrusted"],
  [verdict("trusted"), verdict("untrusted"), "trusted"],
])("with its own verdict %j and others %j, a judge is %s", (own, elsewhere, standing) => {
  expect(standingsOn(["tact"], own, elsewhere)).toMatchObject([{ standing }]);
});

test("a judge that is trusted over all still marks the one phenomenon where it fails", () => {
  const pairs = results([
    [10, [true, 1], { phenomenon: ["humour"] }],
    [10, [true, 1]],
  ]);
  const { rows } = profileOf(pairs, { judge: standingsOn(["tact"], verdict("trusted", ["humour"]), []) });
  expect(rows.map(({ phenomenon, judge }) => [phenomenon, judge])).toEqual([
    ["humour", "untrusted"],
    ["irony", "trusted"],
  ]);
});
