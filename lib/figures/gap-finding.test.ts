import { expect, test } from "vitest";
import { profileOf, results } from "@/lib/domain/gap/fixtures";
import { meanScoresTable, plainGapTable } from "./gap-criteria";
import { nextSteps } from "./gap-diagnosis";
import { gapFinding } from "./gap-finding";
import { halvesTable } from "./gap-halves";
import { gapTable } from "./gap-paired";
import { tableCsv } from "./table-csv";
import { wordsFor } from "./words";

const words = wordsFor();
const gapOf = (counts, standing = "trusted") => ({
  ...profileOf(results(counts), { judge: [{ criterion: "tact", standing }] }),
  run: { id: "1", system: "Echo", judge: "Solomon" },
});
const wide = [
  [15, [true, 1]],
  [5, [true, 5]],
];

test.each([
  [wide, /^Echo understands more than it can say in irony\. The gap is \+75\.0 points \(\+\d/],
  [[[12, [false, 5]]], /in irony: a negative gap\. The gap is −133\.3 points/],
  [[[12, [true, 5]]], /^No gap was found for Echo/],
  [[[9, [true, 1]]], /^There are too few pairs to say whether Echo has a gap/],
  [[[12, [true, 1], { replies: [] }]], /^Echo answered 100\.0% of 12 questions correctly\.$/],
  [[[12, [true, 1], { answers: [] }]], /no answered question, so there is no gap to measure/],
])("the headline says what was found, or why nothing could be: %#", (counts, headline) => {
  expect(gapFinding(gapOf(counts), words).headline).toMatch(headline);
});

test("an untrusted judge is named in the headline, and marked on each figure that rests on it", () => {
  expect(gapFinding(gapOf(wide, "untrusted"), words).headline).toContain("This rests on an untrusted judge.");
  for (const table of [gapTable, halvesTable, plainGapTable, meanScoresTable]) {
    expect(tableCsv(table(gapOf(wide, "untrusted"), words), false)).toContain("‡ untrusted");
    expect(tableCsv(table(gapOf(wide), words), false)).not.toContain("‡");
  }
});

test("a next step has links only where there is a project to link to", () => {
  const links = (project?: string) =>
    nextSteps(gapOf(wide, "untrusted"), words, project).flatMap((step) => step.links.map(({ href }) => href));
  expect(links("/p")).toEqual(["/p/runs", "/p/calibration", "/p/workshop"]);
  expect(links()).toEqual([]);
});

test("a phenomenon that is named like the hard cases is told apart from them", () => {
  const gap = gapOf([
    [1, [true, 1], { phenomenon: ["Hard cases"] }],
    [1, [true, 1], { phenomenon: ["irony", "tact"] }],
  ]);
  expect(gapTable(gap, words).rows.map(([, { text }]) => text)).toEqual([
    "Hard cases (the phenomenon)",
    "hard cases",
  ]);
});
