import { expect, test } from "vitest";
import { keysOf as keys, pairsIn } from "@/test/support/files";
import { type CsvRow, writeCsv } from "./write-csv";

const question = { prompt_for_understanding: "What does she mean?" };
const options = ["Yes, please", "It’s cold", "None"];
const task = { prompt_for_generation: "Ask kindly." };

function table(rows: CsvRow[], settings = {}) {
  const full = rows.map((row) => ({ ...question, ...row }));
  return pairsIn(writeCsv(full, Object.keys(full[0])), settings);
}
function lines(rows: object[], settings = {}) {
  return pairsIn(rows.map((row) => JSON.stringify(row)).join("\n"), settings);
}
const withAnswers = (...answers: (string | number)[]) =>
  answers.map((answer) => ({ options: options.join("|"), answer }));

test("a whole pair is read with its id, row and marks", async () => {
  const pair = {
    id: "p1",
    context: "Brr.",
    ...question,
    options,
    answer: 1,
    ...task,
    reference: ["a | b"],
    phenomenon: ["irony"],
    language: "en",
    model_written: true,
    simulated: false,
  };
  const expected = { problems: [], warnings: [] };
  expect(await lines([{ ...pair, reference: "a | b", phenomenon: "Irony" }])).toEqual({
    items: [{ ...pair, credit: null, licence: null, extra: null, row: 1 }],
    ...expected,
  });
  const cells = {
    ...pair,
    options: JSON.stringify(options),
    answer: "B",
    reference: '["a | b"]',
    phenomenon: "irony",
  };
  expect(await table([cells])).toEqual({
    items: [{ ...pair, credit: null, licence: null, extra: null, row: 2 }],
    ...expected,
  });
});

test.each<[string, CsvRow]>([
  ["a Python list", { options: `['Yes, please', "It\\u2019s cold", 'None']` }],
  ["a NumPy array", { options: "['Yes, please' 'It’s cold'\n 'None']" }],
  ["bars", { options: options.join(" | ") }],
  ["semicolons", { options: `${options.join("; ")};` }],
  ["lines", { options: options.join("\n") }],
  ["labelled lines", { options: "A. Yes, please\nB. It’s cold\nC. None" }],
  ["labels in one line", { options: "(a) Yes, please (b) It’s cold (c) None" }],
  ["lettered columns", { A: options[0], B: options[1], C: options[2], D: "", n: 12 }],
  ["columns from 1", { option_3: options[2], "Option 1": options[0], option_2: options[1] }],
  ["columns from 0", { choice0: options[0], choice1: options[1], choice2: options[2] }],
])("options may be given as %s", async (_, cells) => {
  expect((await table([{ ...cells, answer: "C" }])).items).toMatchObject([{ options, answer: 2 }]);
});

test("options are never cut at commas, and a stage direction is not a list", async () => {
  expect(keys((await table([{ options: "Yes, please, No", answer: "A" }])).problems)).toEqual([
    [2, "options", "files.optionsNotSplit"],
  ]);
  expect((await table([{ options: "[sighs] Fine|No", answer: "A" }])).items[0].options).toEqual([
    "[sighs] Fine",
    "No",
  ]);
});

test("an empty option between others is reported, since closing the gap would move the answer", async () => {
  expect(keys((await table([{ A: "x", B: "", C: "z", answer: "C" }])).problems)).toEqual([
    [2, "options.1", "forms.required"],
  ]);
});

test.each(["B", "b", "(B)", "B.", "Ｂ", "Option B", "B) It’s cold", "It’s cold", "it's cold."])(
  "the answer %s names the second option",
  async (answer) => {
    expect((await table(withAnswers(answer))).items).toMatchObject([{ answer: 1 }]);
  },
);

test.each(["D", "Perhaps", "A) It’s cold", "1.5"])("the answer %s names no option", async (answer) => {
  expect(keys((await table(withAnswers(answer))).problems)).toEqual([[2, "answer", "files.answerUnknown"]]);
});

test("an answer that is one option's text and another's place is reported", async () => {
  const rows = [
    { options: "B|A", answer: "A" },
    { options: "2|3|4", answer: "2" },
    { options: "10|20", answer: "20" },
  ];
  const { items, problems } = await table(rows);
  expect(keys(problems)).toEqual([
    [2, "answer", "files.answerAmbiguous"],
    [3, "answer", "files.answerAmbiguous"],
  ]);
  expect(items).toMatchObject([{ row: 4, answer: 1 }]);
});

test("a 0 shows that a table counts from 0", async () => {
  const { items, problems } = await table(withAnswers(0, "2.0", 3));
  expect(items.map(({ answer }) => answer)).toEqual([0, 2]);
  expect(keys(problems)).toEqual([[4, "answer", "files.answerOutOfRange"]]);
});

test("the last option's number shows that a table counts from 1, and the reader says so", async () => {
  const { items, warnings } = await table(withAnswers(1, 3));
  expect(items.map(({ answer }) => answer)).toEqual([0, 2]);
  expect(keys(warnings)).toEqual([[3, "answer", "files.answersFromOne"]]);
});

test("where a table could count either way, its numbered rows wait until the user says which", async () => {
  const rows = withAnswers(1, 2, "A");
  expect(keys((await table(rows)).problems)).toEqual([[2, "answer", "files.answersUnclear"]]);
  expect((await table(rows)).items).toMatchObject([{ row: 4 }]);
  expect((await table(rows, { answersFrom: 0 })).items.map(({ answer }) => answer)).toEqual([1, 2, 0]);
  expect((await table(rows, { answersFrom: 1 })).items.map(({ answer }) => answer)).toEqual([0, 1, 0]);
});

test("JSON counts from 0, with a warning where it seems not to", async () => {
  const rows = [1, 3].map((answer) => ({ ...question, options, answer }));
  expect(await lines(rows.slice(0, 1))).toMatchObject({ items: [{ answer: 1 }], warnings: [] });
  expect(keys((await lines(rows)).warnings)).toEqual([[2, "answer", "files.answersMayBeFromOne"]]);
  expect((await lines(rows, { answersFrom: 1 })).items.map(({ answer }) => answer)).toEqual([0, 2]);
});

test("references and phenomena may be several, and punctuation does not split a reply", async () => {
  const row = {
    prompt_for_understanding: "NA",
    ...task,
    reference: "Well; yes,\nplease|No",
    reference_2: "Fine",
    phenomena: "Irony; humour",
  };
  expect((await table([row])).items).toMatchObject([
    { reference: ["Well; yes,\nplease", "No", "Fine"], phenomenon: ["irony", "humour"] },
  ]);
});

test.each([
  ["请婉拒 Anna 的邀请。", undefined, "zh"],
  ["Say what 面子 means to a friend.", undefined, "und"],
  ["丁寧に断ってください。", undefined, "und"],
  ["请婉拒。", "ZH_tw", "zh-TW"],
  ["Decline.", "English", "en"],
])("%s with the language %s is %s", async (prompt_for_generation, language, tag) => {
  expect((await lines([{ prompt_for_generation, language }])).items).toMatchObject([
    { language: tag, phenomenon: ["unspecified"] },
  ]);
});

test("each bad row is reported with its field, and the good rows are still read", async () => {
  const { items, problems } = await lines([
    { id: 1, ...task },
    { id: "1", ...task },
    { ...question, options },
    { ...task, context: "x".repeat(20_001) },
    { ...question, options: '["a", "b"', answer: 0 },
    { context: "Alone." },
  ]);
  expect(items).toMatchObject([{ id: "1", row: 1 }]);
  expect(keys(problems)).toEqual([
    [2, "id", "files.repeatedId"],
    [3, "answer", "forms.answerMissing"],
    [4, "context", "forms.tooLong"],
    [5, "options", "files.badList"],
    [6, "prompt_for_understanding", "forms.noHalf"],
  ]);
});
