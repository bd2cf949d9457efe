export const locales = ["en", "zh"] as const;
export type Locale = (typeof locales)[number];
export const defaultLocale: Locale = "en";

/** Each in its own language, so that someone who cannot read the page can still find theirs. */
export const localeNames: Record<Locale, string> = { en: "English", zh: "简体中文" };

/** For `lang` attributes. The script decides which forms of the Han characters a browser draws. */
export const languageTags: Record<Locale, string> = { en: "en", zh: "zh-Hans" };

export const localeCookie = "implicata-locale";

/** Any region or script of a language gets the one catalogue that there is for it. */
export function localeOfTag(tag: string): Locale | undefined {
  const language = tag.trim().toLowerCase().split("-")[0];
  return locales.find((locale) => locale === language);
}

/** What the person chose, or else the language that their browser ranks highest among ours. */
export function chooseLocale(chosen: string | undefined, acceptLanguage: string | null): Locale {
  const accepted = (acceptLanguage ?? "")
    .split(",")
    .map((entry) => {
      const [tag = "", weight = "1"] = entry.split(/;\s*q=/i);
      return { locale: localeOfTag(tag), weight: Number(weight) };
    })
    .filter(({ locale, weight }) => locale && weight > 0)
    .sort((a, b) => b.weight - a.weight);
  return localeOfTag(chosen ?? "") ?? accepted[0]?.locale ?? defaultLocale;
}
