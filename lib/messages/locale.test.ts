import { expect, test } from "vitest";
import { chooseLocale } from "./locale";

test.each([
  ["zh-CN,zh;q=0.9,en;q=0.8", "zh"],
  ["ZH-Hant-TW", "zh"],
  ["en-GB,zh;q=0.9", "en"],
  ["en;q=0.5, zh; q=0.9", "zh"],
  ["fr,zh;q=0.3", "zh"],
  ["zh;q=0", "en"],
  ["zha,*", "en"],
  [";;q=x,", "en"],
  [null, "en"],
])("a browser that accepts %s gets %s", (header, locale) => {
  expect(chooseLocale(undefined, header)).toBe(locale);
});

test("a person's choice outranks their browser's, unless there is no such language", () => {
  expect(chooseLocale("en", "zh-CN")).toBe("en");
  expect(chooseLocale("constructor", "zh-CN")).toBe("zh");
});
