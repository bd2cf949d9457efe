import { describe, expect, test } from "vitest";
import { seededRandom } from "@/lib/stats/random";
import { starterPairs } from "../starter/pairs";
import { attentionCheck, deriveGold } from "./derive-gold";
import { goldToCome, goldTurns } from "./gold-turns";
import { keyGiveaway } from "./key-giveaway";
import { fingerprintOf, nearDuplicateFrom, resemblance } from "./near-duplicate";
import { brokenRule, defaultRules } from "./rules";
import { isStreak } from "./streak";

const shareABand = (one, other) => fingerprintOf(one).some((band) => fingerprintOf(other).includes(band));

describe("near-duplicates", () => {
  test.for(["en", "zh"])(
    "a copy in %s is found, though a name, the case and the punctuation differ",
    (language) => {
      for (const pair of starterPairs.filter((pair) => pair.language === language)) {
        const name = pair.context.slice(0, language === "zh" ? 2 : 5);
        const context = pair.context
          .replaceAll(name, "阿Q")
          .toUpperCase()
          .replace(/[,.，。]/g, "！\u200b");
        const copy = { ...pair, context, options: pair.options.toReversed() };
        expect(resemblance(pair, copy), pair.id).toBeGreaterThan(nearDuplicateFrom);
        expect(shareABand(pair, copy), pair.id).toBe(true);
      }
    },
  );

  test("no two starter pairs come near", () => {
    const all = starterPairs.flatMap((pair, index) =>
      starterPairs.slice(index + 1).map((other) => resemblance(pair, other)),
    );
    expect(Math.max(...all)).toBeLessThan(0.2);
  });

  test("a fingerprint never changes, since it is stored", () => {
    const pair = { context: "It is cold. 好冷。", options: [], reference: [] };
    expect(fingerprintOf(pair).slice(0, 3)).toMatchInlineSnapshot(`
      [
        -1943471021,
        -1249309212,
        1610893602,
      ]
    `);
  });
});

describe("options that give the key away", () => {
  test.for([
    [["She agrees", "She refuses (correct)", "She is unsure"], "marked"],
    [["她同意了", "她在拒绝【正确答案】", "她不确定"], "marked"],
    [["n/a", "She refuses", "asdf", "Option C"], "filler"],
    [["错误选项", "她在拒绝", "aaa"], "filler"],
    [["Yes", "She is turning him down without wishing to hurt him", "She is late"], "longest"],
    [["同意", "她不想伤害对方，所以用委婉的方式表示拒绝", "迟到了"], "longest"],
    [["Yes", "No"], null],
    [["Wrong", "Right"], null],
    [["She thinks that he is right", "She thinks that he is correct", "She is bored"], null],
  ])("%j: %s", ([options, sign]) => {
    expect(keyGiveaway({ options, answer: 1 })).toBe(sign);
  });

  test("no starter pair is flagged", () => {
    expect(starterPairs.filter(keyGiveaway).map(({ id }) => id)).toEqual([]);
  });
});

test("one answer over and over is a streak only if it was often wrong", () => {
  const run = (wrong, length = 12) => Array.from({ length }, (_, n) => ({ answer: 0, wrong: n < wrong }));
  expect([run(4), run(3), run(11, 11), run(12).with(5, { answer: 1, wrong: true })].map(isStreak)).toEqual([
    true,
    false,
    false,
    false,
  ]);
});

describe("rules", () => {
  const names =
    "answers flaggedAnswers streaks gold goldRight badGold badGoldRight attention attentionRight written flaggedWritten decided accepted";
  const none = Object.fromEntries(names.split(" ").map((name) => [name, 0]));
  test.for([
    [{}, null],
    [{ gold: 2, goldRight: 0, badGold: 2 }, null],
    [{ gold: 40, goldRight: 27 }, null],
    [{ gold: 6, goldRight: 2 }, "gold"],
    [{ gold: 6, goldRight: 3, badGold: 3, badGoldRight: 0 }, "acceptsAll"],
    [{ attention: 3, attentionRight: 2 }, null],
    [{ attention: 3, attentionRight: 1 }, "attention"],
    [{ answers: 50, flaggedAnswers: 5 }, null],
    [{ answers: 50, written: 3, flaggedWritten: 3 }, "flags"],
    [{ decided: 6, accepted: 2 }, null],
    [{ decided: 4, accepted: 0 }, "acceptance"],
    [{ streaks: 1 }, "sameAnswer"],
  ])("%j breaks %s", ([tally, rule]) => {
    expect(brokenRule({ ...none, ...tally }, defaultRules)).toBe(rule);
  });
});

describe("gold turns", () => {
  const upTo = (seed, limit) => {
    const turns = [];
    for (const turn of goldTurns(seed, 10)) if (turns.push(turn) && turn >= limit) return turns.slice(0, -1);
  };

  test("are one in three at first and then one in ten, at places of each person's own", () => {
    expect([upTo("a", 18).length, upTo("a", 118).length]).toEqual([6, 16]);
    expect(upTo("a", 118)).not.toEqual(upTo("b", 118));
    expect([...goldTurns("a", 0)]).toEqual([]);
  });

  test("never come after the last real task, or beyond the stock", () => {
    const turns = [0, 2, 5];
    expect([0, 1, 2, 3, 4].map((real) => goldToCome(turns, 0, real, 9))).toEqual([0, 1, 2, 2, 3]);
    expect([goldToCome(turns, 0, 9, 1), goldToCome(turns, 3, 9, 9)]).toEqual([1, 1]);
  });
});

test("derived gold is half spoilt, with the key left right and the reply from a pair in the same language", () => {
  const gold = deriveGold(starterPairs, "validate", 20, seededRandom(1));
  expect(gold.filter(({ flaw }) => flaw)).toHaveLength(10);
  for (const { pair, flaw, sources } of gold) {
    const [source] = sources;
    expect(pair).toMatchObject({
      context: source.context,
      answer: source.answer,
      language: sources.at(-1).language,
    });
    expect(pair.reference === source.reference).toBe(flaw === null);
  }
});

test("an attention check names an option that the situation would not suggest", () => {
  for (const pair of starterPairs) {
    const check = attentionCheck(pair, seededRandom(pair.id));
    expect(check.answer).not.toBe(pair.answer);
    expect(check.prompt_for_understanding).toContain(pair.options[check.answer]);
  }
});
