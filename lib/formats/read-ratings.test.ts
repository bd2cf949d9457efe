import { describe, expect, test } from "vitest";
import { render } from "@/lib/messages/render";
import { ratingsIn } from "@/test/support/files";

const header = "output_id;criterion;rater;rater_kind;score;item_id;system;rubric_version;simulated";
const readText = (text: string, max = 5) => ratingsIn(text, {}, { min: 1, max });
const read = (...rows: string[]) => readText([header, ...rows].join("\n"));

test("a table and JSON Lines give the same rating", async () => {
  const rating = {
    outputId: "7",
    itemId: "i",
    system: "s",
    criterion: "tact",
    rater: "NA",
    raterKind: "human",
    score: 3.5,
    rubricVersion: "2",
  };
  const expected = { ratings: [rating], problems: [], warnings: [], simulated: false };
  expect(await read("7; tact ;NA;Human;3,5;i;s;2;")).toEqual(expected);
  expect(await readText(JSON.stringify({ ...rating, outputId: 7, rubricVersion: 2 }))).toEqual(expected);
});

test("an empty score is unscored for a judge and a gap for a person, never 0", async () => {
  const { ratings, problems } = await read(
    "a;c;gpt;judge;",
    "b;c;gpt;judge;n/a",
    "a;c;ann;human;",
    "b;c;ann;human;NA",
  );
  expect(ratings).toMatchObject([
    { rater: "gpt", score: null },
    { rater: "gpt", score: null },
  ]);
  expect(problems).toEqual([]);
});

test.each([
  ["o;c;gpt;judge;good", "score", "files.notAScore"],
  ["o;c;gpt;judge;0x4", "score", "files.notAScore"],
  ["o;c;gpt;judge;1e300", "score", "files.notAScore"],
  ["o;c;gpt;robot;4", "rater_kind", "files.raterKind"],
  [";c;gpt;judge;4", "output_id", "forms.required"],
  ["o;c;gpt;judge;4;;;;maybe", "simulated", "files.notAFlag"],
  ["o;c;bo;human;4;other", "item_id", "files.twoOwners"],
  ["o;c;bo;human;4;i;other", "system", "files.twoOwners"],
  ["p;c;ann;judge;4", "rater_kind", "files.twoKinds"],
  ["o;c;ann;human;5", "score", "files.twoScores"],
])("the row %s is reported and left out", async (row, field, key) => {
  const { ratings, problems } = await read("o;c;ann;human;4;i;s", row);
  expect(ratings).toHaveLength(1);
  expect(problems).toMatchObject([{ row: 3, field, message: { key } }]);
});

test("a person's repeated row counts once, and a judge's repeats are all kept", async () => {
  const { ratings, warnings } = await read(
    "o;c;ann;human;4",
    "o;c;ann;human;4",
    "o;c;gpt;judge;4",
    "o;c;gpt;judge;2",
  );
  expect(ratings.map(({ rater }) => rater)).toEqual(["ann", "gpt", "gpt"]);
  expect(warnings).toMatchObject([{ row: 3, message: { key: "files.repeatedRatings" } }]);
});

test("a person may score an output again under another rubric version", async () => {
  expect((await read("o;c;ann;human;4;;;1", "o;c;ann;human;2;;;2")).ratings).toHaveLength(2);
});

test("an output keeps its item where a row leaves it out, and NA is no item", async () => {
  const { ratings } = await read("o;c;ann;human;4;", "o;d;ann;human;4;i", "p;c;ann;human;4;NA");
  expect(ratings.map(({ itemId }) => itemId)).toEqual(["i", "i", null]);
});

test("scores off the scale are kept as given, with a warning that shows their range", async () => {
  const text = [header, "a;c;ann;human;2", "b;c;ann;human;9", "c;c;ann;human;10"].join("\n");
  const { ratings, warnings } = await readText(text);
  expect(ratings.map(({ score }) => score)).toEqual([2, 9, 10]);
  expect(warnings).toMatchObject([{ row: 3, field: "score" }]);
  expect(render(warnings[0].message)).toMatch(/2 human scores are off the scale of 1 to 5.*from 2 to 10/);
  expect((await readText(text, 10)).warnings).toEqual([]);
});

test("invisible differences do not split a name, and a difference in case is pointed out", async () => {
  const { ratings, warnings } = await read("a;né plus;ann;human;1", "b;ne\u0301\u00A0plus\u200B;Ann;human;1");
  expect(ratings.map(({ criterion }) => criterion)).toEqual(["né plus", "né plus"]);
  expect(warnings).toMatchObject([{ row: 3, field: "rater", message: { key: "files.nearNamesakes" } }]);
});

test("one simulated row marks the whole file", async () => {
  expect((await read("a;c;ann;human;1;;;;TRUE", "b;c;ann;human;1;;;;false")).simulated).toBe(true);
});

test("a missing column is named once, not for every row", async () => {
  const { problems } = await readText("output_id,criterion,rater,score\na,c,ann,1\nb,c,ann,2");
  expect(problems).toMatchObject([
    { row: null, field: "rater_kind", message: { key: "files.missingColumn" } },
  ]);
});

describe("optional facts", async () => {
  const withFacts = (columns, ...lines) =>
    ratingsIn([`output_id,criterion,rater,rater_kind,score,${columns}`, ...lines].join("\n"));

  test("one row's facts hold for its whole output", async () => {
    const { ratings, problems } = await withFacts(
      "phenomenon,reply_length",
      "o,c,ann,human,1,irony; humour,12",
      "o,c,gpt,judge,2,,",
    );
    expect(problems).toEqual([]);
    expect(ratings[1]).toMatchObject({ phenomenon: ["humour", "irony"], replyLength: 12 });
  });

  test.each([
    ["language", ["o,c,ann,human,1,en", "o,c,gpt,judge,2,zh"], "files.twoFacts"],
    ["reply_length", ["o,c,ann,human,1,3", "p,c,ann,human,1,long"], "files.notACount"],
    ["reply_length", ["o,c,ann,human,1,3.0", 'p,c,ann,human,1,"1,000"'], "files.notACount"],
    ["inclusion_probability", ["o,c,ann,human,1,1", "p,c,ann,human,1,0"], "files.notAProbability"],
    ["inclusion_probability", ["o,c,ann,human,1,0.5", "p,c,ann,human,1,"], "files.probabilityMissing"],
  ])("a bad %s is a problem with its row", async (field, lines, key) => {
    expect((await withFacts(field, ...lines)).problems).toMatchObject([{ row: 3, field, message: { key } }]);
  });
});
