import type { PairContent } from "../pair";

const unspaced = String.raw`[\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}\p{Script=Thai}]`;
const word = new RegExp(String.raw`${unspaced}|(?:(?!${unspaced})[\p{L}\p{N}\p{M}])+`, "gu");
const startsUnspaced = new RegExp(`^${unspaced}`, "u");

/** Without case, width, punctuation or invisible marks. In a script with no spaces, each character is one. */
export function wordsOf(text: string): string[] {
  const plain = text.normalize("NFKC").replace(/\p{Cf}/gu, "");
  return plain.toLowerCase().match(word) ?? [];
}

/** A Chinese word has about one and a half characters. */
export function lengthInWords(text: string): number {
  return wordsOf(text).reduce((sum, word) => sum + (startsUnspaced.test(word) ? 1 / 1.5 : 1), 0);
}

export function textOf(pair: PairContent): string {
  const { context, prompt_for_understanding, options, prompt_for_generation, reference } = pair;
  return [context, prompt_for_understanding, ...options, prompt_for_generation, ...reference].join("\n");
}
