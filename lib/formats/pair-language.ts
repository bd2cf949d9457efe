import { nameKey } from "./file-record";

/** Without "id", "no" and "it", which are likelier to be something else as a column's name. */
const tags = "en zh ar bn cs da de el es fa fi fr he hi hu ja ko nl pl pt ro ru sv sw th tr uk ur vi".split(
  " ",
);

let tagByName: Map<string, string> | undefined;

/** A language by its tag, or by its name in English, in Chinese or in itself. */
export function languageNamed(name: string): string | undefined {
  if (!tagByName) {
    tagByName = new Map([["英文", "en"], ["汉语", "zh"], ...tags.map((tag) => [tag, tag] as const)]);
    for (const tag of [...tags, "id", "it", "no"]) {
      for (const locale of ["en", "zh", tag]) {
        const own = new Intl.DisplayNames(locale, { type: "language" }).of(tag) ?? tag;
        tagByName.set(nameKey(own), tag);
      }
    }
  }
  return tagByName.get(nameKey(name));
}

/** "EN", "zh_cn" and "English" as language tags. Anything else is left for the pair's schema to report. */
export function languageTag(given: string): string {
  if (given === "en" || given === "zh") return given;
  const tag = languageNamed(given) ?? given.normalize("NFKC").replaceAll("_", "-");
  try {
    return Intl.getCanonicalLocales(tag)[0] ?? tag;
  } catch {
    return tag;
  }
}

/** Chinese shows in its script. The Latin alphabet does not tell English from German, so that is "und". */
export function guessLanguage(text: string): "zh" | "und" {
  const count = (pattern: RegExp): number => text.match(pattern)?.length ?? 0;
  const han = count(/\p{Script=Han}/gu);
  const japaneseOrKorean = count(/[\p{Script=Hiragana}\p{Script=Katakana}\p{Script=Hangul}]/gu);
  const otherWords = count(/[^\P{L}\p{Script=Han}]+/gu);
  return han > otherWords && japaneseOrKorean * 10 < han ? "zh" : "und";
}
