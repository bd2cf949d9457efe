import { createTranslator } from "use-intl/core";
import { catalogues } from "./catalogue";
import { defaultLocale, type Locale } from "./locale";
import type { Message } from "./message";

export function render({ key, values }: Message, locale: Locale = defaultLocale): string {
  return createTranslator({ locale, messages: catalogues[locale] })(key, values);
}
