import { createTranslator } from "use-intl/core";
import { catalogues, defaultLocale, type Locale } from "./catalogue";
import type { Message } from "./message";

export function render({ key, values }: Message, locale: Locale = defaultLocale): string {
  return createTranslator({ locale, messages: catalogues[locale] })(key, values);
}
