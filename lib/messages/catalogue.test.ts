import { type MessageFormatElement, parse, TYPE } from "@formatjs/icu-messageformat-parser";
import { expect, test } from "vitest";
import { catalogues } from "./catalogue";
import { defaultLocale, locales } from "./locale";

function flatten(messages: object, prefix = ""): [string, string][] {
  return Object.entries(messages).flatMap(([key, value]): [string, string][] =>
    typeof value === "string" ? [[prefix + key, value]] : flatten(value, `${prefix}${key}.`),
  );
}

function elementsOf(elements: MessageFormatElement[]): MessageFormatElement[] {
  return elements.flatMap((element) => [
    element,
    ...("options" in element ? Object.values(element.options).flatMap(({ value }) => elementsOf(value)) : []),
  ]);
}

/** What a message asks of its caller and tells apart. Plural forms differ by language, but "none" is a meaning. */
function shapeOf(text: string): string[] {
  const parts = elementsOf(parse(text)).flatMap((element) => {
    if (element.type === TYPE.literal || element.type === TYPE.pound) return [];
    const cases = "options" in element ? Object.keys(element.options) : [];
    const kept = cases.filter((name) => element.type === TYPE.select || name === "=0");
    return [element.value, ...kept.map((name) => `${element.value}: ${name}`)];
  });
  return [...new Set(parts)].sort();
}

const shapes = (messages: object): object =>
  Object.fromEntries(flatten(messages).map(([key, text]) => [key, shapeOf(text)]));

const wordingOf = (text: string): string =>
  elementsOf(parse(text))
    .map((element) => (element.type === TYPE.literal ? element.value : " "))
    .join("");

test.each(locales.filter((locale) => locale !== defaultLocale))(
  "%s has the keys of English, each with the same arguments and cases",
  (locale) => {
    expect(shapes(catalogues[locale])).toEqual(shapes(catalogues.en));
  },
);

const chinese = flatten(catalogues.zh);

test("no Chinese message is left in English", () => {
  const sameInChinese =
    /\b(Implicata|Prolific|Spearman|Kendall|Pearson|Fleiss|kappa|Holm|BLEU|ROUGE|Top|SVG|PNG|CSV|LaTeX|ID|UTC|Ctrl)\b/gi;
  const english = chinese.filter(([, text]) => {
    const wording = wordingOf(text).replace(sameInChinese, "");
    return /[a-z]{2}/i.test(wording) && !/\p{Script=Han}/u.test(wording);
  });
  expect(english).toEqual([]);
});

test("Chinese uses full-width punctuation", () => {
  expect(chinese.filter(([, text]) => /\p{Script=Han}[,.;:?!()]/u.test(wordingOf(text)))).toEqual([]);
});

test("no Chinese message has a singular, which would never be chosen", () => {
  const hasSingular = (text: string): boolean =>
    elementsOf(parse(text)).some((element) => element.type === TYPE.plural && "one" in element.options);
  expect(chinese.filter(([, text]) => hasSingular(text))).toEqual([]);
});
