export type BleuTokens = "13a" | "zh";

/** Python's idea of white space, since the tokens must be sacreBLEU's to the letter. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: Python counts these separators as white space
const space = /[\p{White_Space}\x1c-\x1f]+/u;

/** What sacreBLEU sets apart one character at a time. It takes in general punctuation and symbols too. */
const chinese =
  /[\u2001-\u2a6d\u2e80-\u2fdf\u2ff0-\u303f\u3100-\u312f\u31a0-\u31ef\u3200-\u4db5\u4e00-\u9fbb\uf900-\ufa2d\ufa30-\ufa6a\ufa70-\ufad9\ufe10-\ufe1f\ufe30-\ufe4f\uff00-\uffef]/gu;

const entities = [
  ["&quot;", '"'],
  ["&amp;", "&"],
  ["&lt;", "<"],
  ["&gt;", ">"],
] as const;

/** Punctuation stands alone, but for apostrophes, hyphens in words, and points and commas inside numbers. */
function splitPunctuation(text: string): string[] {
  return text
    .replace(/[!"#$%&()*+/:;<=>?@[\\\]^_`{|}~]/g, " $& ")
    .replace(/(\D)([.,])/gu, "$1 $2 ")
    .replace(/([.,])(\D)/gu, " $1 $2")
    .replace(/(\d)-/g, "$1 - ")
    .split(space)
    .filter((token) => token !== "");
}

export function bleuTokens(text: string, rules: BleuTokens): string[] {
  if (rules === "zh") return splitPunctuation(text.trim().replace(chinese, " $& "));
  const joined = text.trimEnd().replaceAll("<skipped>", "").replaceAll("-\n", "");
  const plain = entities.reduce((line, [entity, character]) => line.replaceAll(entity, character), joined);
  return splitPunctuation(` ${plain} `);
}

/** One set of rules serves a whole corpus. Under 13a a Chinese sentence is one token, so a tenth is enough. */
export function fittingTokens(texts: readonly string[]): BleuTokens {
  const count = (pattern: RegExp): number =>
    texts.reduce((sum, text) => sum + (text.match(pattern)?.length ?? 0), 0);
  return count(/\p{Script=Han}/gu) * 10 > count(/\p{L}/gu) ? "zh" : "13a";
}
