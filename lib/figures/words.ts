import { catalogues } from "@/lib/messages/catalogue";
import { defaultLocale, type Locale } from "@/lib/messages/locale";
import { makeWords, type Words } from "./make-words";

export type { Unit, Words } from "./make-words";

/** This brings every catalogue with it, so components call `useWords` instead. */
export function wordsFor(locale: Locale = defaultLocale): Words {
  return makeWords(locale, catalogues[locale]);
}
