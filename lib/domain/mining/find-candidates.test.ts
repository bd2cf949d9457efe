import fc from "fast-check";
import { expect, test } from "vitest";
import { findCandidates } from "./find-candidates";
import { matches, parsePattern } from "./pattern";
import { learn, scoreOf, startingWeights } from "./ranker";
import { miningRule } from "./rule";
import { sentencesOf } from "./sentences";
import { starterRules } from "./starter-rules";

function rulesFor(previous: string, text: string, second = {}): string[] {
  const turns = [
    { speaker: "A", text: previous, scene: 0 },
    { speaker: "B", text, scene: 0, ...second },
  ];
  return findCandidates(turns, starterRules).find(({ position }) => position === 1)?.rules ?? [];
}

test.for([
  ["Are you coming tonight?", "I have an exam tomorrow.", ["en-indirect-answer"]],
  ["Are you coming tonight?", "Oh, yes, at eight.", []],
  ["Are you coming tonight?", "I am not.", []],
  ["When are you coming?", "At eight.", []],
  ["Hello.", "Mr. Lee, could you pass the salt?", ["en-request-question"]],
  ["Hello.", "Can you believe it?", []],
  ["你今晚来吗？", "我明天有考试。", ["zh-indirect-answer"]],
  ["你今晚來嗎？", "我明天有考試。", ["zh-indirect-answer"]],
  ["你今晚来吗？", "来啊，八点到。", []],
  ["你在做什么？", "写作业。", []],
  ["你好。", "能不能把窗户关上？", ["zh-request-question"]],
])("%s %s is found by %j", ([previous, text, rules]) => {
  expect(rulesFor(previous, text)).toEqual(rules);
});

test("a turn answers neither its own speaker nor another conversation", () => {
  for (const second of [{ speaker: "A" }, { scene: 1 }])
    expect(rulesFor("Is it far?", "Bring boots.", second)).toEqual([]);
});

test("the starter rules are ones that an admin could save", () => {
  expect(starterRules.map((rule) => miningRule.parse(rule))).toEqual(starterRules);
});

test.for(["(a+)+$", "(a|b", "a|b", "((a))", "* ^", "(a|)", "\\d"])("%s is no pattern", (source) => {
  expect(parsePattern(source)).toBeNull();
});

test("a pattern matches just what the equivalent regular expression does", () => {
  const steps = {
    a: "a ",
    b: "b ",
    "(a b|b)": "(?:a b |b )",
    "(a|)": "(?:a )?",
    "*": "(?:\\S+ )*",
    "^": "(?<=^ |, )",
    $: "(?=$|,)",
  };
  const pattern = fc.array(fc.constantFrom(...Object.keys(steps)), { maxLength: 6 });
  const sentence = fc.array(fc.constantFrom("a", "b", "ab", ","), { minLength: 1, maxLength: 8 });
  fc.assert(
    fc.property(pattern, sentence, (parts, words) => {
      const parsed = parsePattern(parts.join(" "));
      fc.pre(parsed !== null);
      const [text] = sentencesOf(words.join(" "));
      expect(matches(parsed, text)).toBe(
        new RegExp(`(?<= )${parts.map((part) => steps[part]).join("")}`).test(text),
      );
    }),
    { seed: 1, numRuns: 2000 },
  );
});

test("a pattern that would backtrack for ever as a regular expression ends", () => {
  expect(matches(parsePattern(`${"(a|a a) * ".repeat(50)} b a`), ` ${"a ".repeat(500)}b `)).toBe(false);
});

test("each decision moves the ranker, and enough of them overturn a rule's weight", () => {
  const start = startingWeights(starterRules);
  const [strong, weak] = [["rule:en-indirect-answer"], ["rule:en-hint"]];
  const after = (count: number) =>
    learn(
      start,
      Array.from({ length: count }, (_, n) => ({ features: n % 2 ? weak : strong, accepted: n % 2 === 1 })),
    );
  expect(after(0)).toEqual(start);
  expect(scoreOf(start, strong)).toBeGreaterThan(scoreOf(start, weak));
  expect(scoreOf(after(1), strong)).toBeLessThan(scoreOf(start, strong));
  expect(scoreOf(after(6), strong)).toBeLessThan(scoreOf(after(6), weak));
});
