import { expect, test } from "vitest";
import { bleu } from "./bleu";
import { fittingTokens } from "./bleu-tokens";
import cases from "./fixtures/overlap.json";

test.for(cases)("BLEU is sacreBLEU's, in any order of rows: $name", ({ rows, tokens, bleu: expected }) => {
  expect(bleu(rows, tokens)).toBeCloseTo(expected, 10);
  expect(bleu(rows.toReversed(), tokens)).toBe(bleu(rows, tokens));
});

test("a corpus is split as Chinese when a fair part of it is, but not for a stray name", () => {
  expect(fittingTokens(["Close it, please.", "请把窗户关上。"])).toBe("zh");
  expect(fittingTokens(["Would you mind closing the window, 王?"])).toBe("13a");
});
