import { describe, expect, test } from "vitest";
import { keysOf, pairsIn, ratingsIn } from "@/test/support/files";
import { publicData } from "@/test/support/public-data";

const lines = (...rows) => rows.map((row) => JSON.stringify(row)).join("\n");

describe("pairs", () => {
  test("common names are guessed and said to be, and other columns are kept", async () => {
    const { items, warnings } = await pairsIn(
      "Story,Question,Choices,Label,Type,note\nBrr.,Why?,x|y,B,Irony,mine\n",
    );
    expect(items).toMatchObject([
      { context: "Brr.", options: ["x", "y"], answer: 1, phenomenon: ["irony"], extra: { note: "mine" } },
    ]);
    expect(warnings.map(({ message }) => message.key)).toEqual([
      "files.guessedColumns",
      "files.ignoredColumns",
    ]);
  });

  test("a guess never takes a field from the column that has its name", async () => {
    const { items } = await pairsIn("type,phenomenon,prompt_for_generation\nhard,irony,Say it.\n");
    expect(items).toMatchObject([{ phenomenon: ["irony"], extra: { type: "hard" } }]);
  });

  const german = "Umfrage 2024\n\nFrage;Erste;Zweite;Lösung;answer\nWarum?;x;y;2;ja\n";
  const columns = {
    Frage: "prompt_for_understanding",
    Erste: "option_1",
    Zweite: "option_2",
    lösung: "answer",
  };

  test("a mapping names any column, overrides a name, and fills what is missing", async () => {
    const { items, problems } = await pairsIn(german, {
      columns,
      answersFrom: 1,
      fill: { language: "de", licence: "CC0" },
    });
    expect(problems).toEqual([]);
    expect(items).toMatchObject([
      { options: ["x", "y"], answer: 1, language: "de", licence: "CC0", extra: { answer: "ja" } },
    ]);
  });

  test.each([
    [{}, "files.pairColumns"],
    [{ columns: { ...columns, Frge: "context" } }, "files.noSuchColumn"],
    [{ columns: { Frage: "questoin" } }, "files.noSuchField"],
    [{ columns: { ...columns, Zweite: "option_1" } }, "files.repeatedColumn"],
  ])("the mapping %j is refused with its cause", async (mapping, key) => {
    expect((await pairsIn(german, mapping)).problems).toMatchObject([{ message: { key } }]);
  });

  test("a row with a column for each language gives a pair for each, in one group", async () => {
    const csv =
      'id,question_en,question (Chinese),answer\n7,"Why?\nA. x\nB. y","为何？\nA、甲\nB、乙",B\n8,"Who?\nA. x\nB. y",,A\n';
    const { items } = await pairsIn(csv);
    expect(items.map(({ id, language, options }) => [id, language, options[1]])).toEqual([
      ["7-en", "en", "y"],
      ["7-zh", "zh", "乙"],
      ["8-en", "en", "y"],
    ]);
    expect(items.map(({ extra }) => extra.group === items[0].extra.group)).toEqual([true, true, false]);
  });

  test("an option whose label is out of turn is a problem, and is not glued to the one above", async () => {
    const { problems } = await pairsIn(lines({ question: "Why?\nA. x\nB. y\nD. z", answer: "B" }));
    expect(keysOf(problems)).toEqual([[1, "options", "forms.optionsMissing"]]);
  });

  test.each([
    [
      "A: Coming?\nB: I work.\nWhat is meant?\nOptions: (A) Yes (B) No\nAnswer:",
      "A: Coming?\nB: I work.\nWhat is meant?",
      ["Yes", "No"],
    ],
    ["What is meant?\nA. Yes\nB. No\nAnswer: B", "What is meant?", ["Yes", "No"]],
    ["何意？\nA. 好  B. 不好\nC. 也许　D. 绝不", "何意？", ["好", "不好", "也许", "绝不"]],
    ["What is meant?\nA: Take plan B: wait\nB: Go", "What is meant?", ["Take plan B: wait", "Go"]],
  ])("%j gives its options and keeps no key", async (question, prompt_for_understanding, options) => {
    expect((await pairsIn(lines({ question, answer: "B" }))).items).toMatchObject([
      { prompt_for_understanding, options, answer: 1 },
    ]);
  });

  test.each([
    [{ question: "A: Coming?\nB: I work.\nIs that a no?", answer: "B" }, "forms.optionsMissing"],
    [{ question: "Why?\nA. x\nB. y\nAnswer: A", answer: "B" }, "files.twoAnswers"],
    [{ question: "Why?", options: ["x", "y"], answer: "A", answer_letter: "B" }, "files.twoAnswers"],
  ])("%j is a problem", async (row, key) => {
    expect((await pairsIn(lines(row))).problems).toMatchObject([{ message: { key } }]);
  });

  test("the columns that splits and exports read are known in any case, and by their usual names", async () => {
    const { items } = await pairsIn("Instruction,WorkerId,SPLIT,Status\nSay it.,A1,train,rejected\n");
    expect(items[0].extra).toEqual({ author: "A1", split: "train", status: "rejected" });
  });

  test("JSON in other people's names has to show how it counts", async () => {
    const file = lines({ question: "Why?", choices: ["x", "y", "z"], label: 1 });
    expect(keysOf((await pairsIn(file)).problems)).toEqual([[1, "answer", "files.answersUnclear"]]);
  });

  test.each([
    ["pandas' columns", { question: { 0: "Why?" }, options: { 0: ["x", "y"] }, answer: { 0: "B" } }],
    ["records by id", { q1: { question: "Why?", options: ["x", "y"], answer: "B" } }],
    [
      "labelled choices",
      { question: "Why?", choices: { label: ["A", "B"], text: ["x", "y"] }, answerKey: "B" },
    ],
  ])("JSON as %s is read", async (_, object) => {
    expect((await pairsIn(JSON.stringify(object))).items).toMatchObject([{ options: ["x", "y"], answer: 1 }]);
  });

  test("MultiPragEval gives 1,200 items, with 240 for each type, each answer and none cut wrongly", async (context) => {
    const { items, problems } = await pairsIn(publicData(context, "items/multiprageval.csv").bytes);
    const counts = (of) =>
      [...new Set(items.map(of))].map((value) => items.filter((item) => of(item) === value).length);
    expect(problems).toEqual([]);
    expect(counts(({ language }) => language)).toEqual(Array(4).fill(300));
    expect(counts(({ phenomenon }) => phenomenon[0])).toEqual(Array(5).fill(240));
    expect(counts(({ answer }) => answer)).toEqual(Array(5).fill(240));
    expect(counts(({ options }) => options.length)).toEqual([1200]);
    expect(items.filter(({ prompt_for_understanding: asked }) => /\([A-E]\)/.test(asked))).toEqual([]);
  });
});

describe("ratings", () => {
  const brief = ({ ratings }) =>
    ratings.map((r) => [r.outputId, r.criterion, r.rater, r.raterKind, r.score].join(" "));

  test("a column for each rater gives what the long file gives, and a length is no rater", async () => {
    const wide = await ratingsIn(
      "Output ID;criterion;words;ann;Rater 2;GPT-4o\no1;tact;120;4;;3,5\no2;tact;80;2;1;NA\n",
    );
    expect(brief(wide)).toEqual([
      "o1 tact ann human 4",
      "o1 tact GPT-4o judge 3.5",
      "o2 tact ann human 2",
      "o2 tact Rater 2 human 1",
      "o2 tact GPT-4o judge ",
    ]);
    expect(wide.warnings[0].message.values.guesses).toContain("GPT-4o → judge_score");
  });

  test("a bad cell names its column, and its row is left out whole", async () => {
    const wide = await ratingsIn("id,ann,bo\n1,4,5\n2,3,3\n3,4,good\n", {
      columns: { bo: "judge_score" },
      fill: { criterion: "tact" },
    });
    expect(keysOf(wide.problems)).toEqual([[4, "bo", "files.notAScore"]]);
    expect(brief(wide)).toEqual([
      "1 tact ann human 4",
      "1 tact bo judge 5",
      "2 tact ann human 3",
      "2 tact bo judge 3",
    ]);
  });

  test("naming the judges decides for columns too, and a rater of late rows is not missed", async () => {
    const file = `output_id,o3,gpt_lover,bob\n${Array.from({ length: 600 }, (_, n) => `${n},1,2,\n`).join("")}x,1,2,3\n`;
    expect(brief(await ratingsIn(file, { judges: ["o3"] })).slice(-3)).toEqual([
      "x overall o3 judge 1",
      "x overall gpt_lover human 2",
      "x overall bob human 3",
    ]);
    expect(keysOf((await ratingsIn(file, { judges: ["o4"] })).problems)).toEqual([
      [null, null, "files.noSuchJudge"],
    ]);
  });

  test("a column for each criterion needs to be told who is a judge", async () => {
    const file = "output_id,rater,tact,wit\no1,ann,4,2\no1,m,5,1\n";
    expect(keysOf((await ratingsIn(file)).problems)).toEqual([[null, "rater_kind", "files.missingColumn"]]);
    expect(brief(await ratingsIn(file, { judges: ["m"] }))).toEqual([
      "o1 tact ann human 4",
      "o1 wit ann human 2",
      "o1 tact m judge 5",
      "o1 wit m judge 1",
    ]);
  });

  const result = (from_name, value) => ({ from_name, to_name: "reply", value });

  test("Label Studio's export gives people and judges, without what was cancelled or is no score", async () => {
    const task = {
      id: 12,
      data: { reply: "Brr.", item_id: "i1" },
      annotations: [
        {
          completed_by: 3,
          result: [
            result("tact", { rating: 4 }),
            result("wit", { choices: ["2 – dull"] }),
            result("note", { text: ["5"] }),
          ],
        },
        { completed_by: { id: 4, email: "bo@example.org" }, result: [result("tact", { number: 0 })] },
        { completed_by: 5, was_cancelled: true, result: [result("tact", { rating: 1 })] },
      ],
      predictions: [{ model_version: "judge-1", score: 0.9, result: [result("tact", { rating: 5 })] }],
    };
    const read = await ratingsIn(JSON.stringify([task]));
    expect(brief(read)).toEqual([
      "12 tact 3 human 4",
      "12 wit 3 human 2",
      "12 tact bo@example.org human 0",
      "12 tact judge-1 judge 5",
    ]);
    expect(read.warnings[0].message.values.names).toBe("note (control)");
  });

  test("Label Studio's short export is read too", async () => {
    const row = {
      id: 12,
      reply: "Brr.",
      annotator: 3,
      annotation_id: 1,
      lead_time: 2.5,
      tact: [{ rating: 4 }],
      wit: "2 - dull",
    };
    const columns = { "wit (control)": "criterion_score" };
    expect((await ratingsIn(JSON.stringify([row]))).warnings[0].message.values.names).toBe("wit (control)");
    expect(brief(await ratingsIn(JSON.stringify([row]), { columns }))).toContain("12 wit 3 human 2");
    expect(brief(await ratingsIn(JSON.stringify([row])))).toEqual(["12 tact 3 human 4"]);
  });
});
