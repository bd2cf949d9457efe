const codeByName = new Map([
  ["english", "en"],
  ["英文", "en"],
  ["英语", "en"],
  ["chinese", "zh"],
  ["中文", "zh"],
  ["汉语", "zh"],
]);

/** "EN", "zh_cn" and "English" as language tags. Anything else is left for the pair's schema to report. */
export function languageTag(given: string): string {
  const tag = codeByName.get(given.toLowerCase()) ?? given.normalize("NFKC").replaceAll("_", "-");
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
