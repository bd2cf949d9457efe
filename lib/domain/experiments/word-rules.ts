import { wordsOf } from "../quality/words";

export type WordRules = { required: string[]; banned: string[] };

const spaced = (text: string): string => ` ${wordsOf(text).join(" ")} `;

/** Whole words in order, whatever their case or punctuation: "sorry" is in "Sorry!", and "no" is not in "know". */
export function brokenRules(reply: string, { required, banned }: WordRules): WordRules {
  const said = spaced(reply);
  const has = (phrase: string): boolean => said.includes(spaced(phrase));
  return { required: required.filter((phrase) => !has(phrase)), banned: banned.filter(has) };
}

export function keepsRules(reply: string, rules: WordRules): boolean {
  const { required, banned } = brokenRules(reply, rules);
  return required.length + banned.length === 0;
}
