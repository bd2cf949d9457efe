import { expect, test } from "vitest";
import { catalogues } from "@/lib/messages/catalogue";
import { starterName } from "@/lib/messages/starter-name";
import { pairContent } from "../pair";
import { starterCriteria } from "./criteria";
import { inChinese } from "./in-chinese";
import { starterPhenomena } from "./phenomena";

const han = /\p{Script=Han}/u;

test.each(starterPhenomena)(
  "$name is shown in Chinese until it is edited",
  ({ name, guideline, example }) => {
    expect(starterName(name, catalogues.zh)).toMatch(han);
    expect(inChinese.guideline(guideline)).toMatch(han);
    expect(pairContent.parse(inChinese.example(example))).toMatchObject({
      language: "zh",
      phenomenon: [name],
    });

    expect(inChinese.guideline(`${guideline} Be brief.`)).toBeUndefined();
    expect(inChinese.example({ ...example, reference: ["Fine."] })).toBeUndefined();
  },
);

test.each(starterCriteria)(
  "the rubric of $name is shown in Chinese until a level is edited",
  ({ name, rubric }) => {
    expect(starterName(name, catalogues.zh)).toMatch(han);
    const asStored = rubric.levels.map(({ description, example }) => ({ example, description }));
    expect(inChinese.rubric({ ...rubric, levels: asStored })?.levels).toHaveLength(rubric.levels.length);

    const edited = rubric.levels.with(4, { description: "Perfect.", example: "" });
    expect(inChinese.rubric({ ...rubric, levels: edited })).toBeUndefined();
  },
);

test.each(["my own phenomenon", "constructor"])("the name %s is shown as it was typed", (name) => {
  expect(starterName(name, catalogues.zh)).toBe(name);
});
