import { createFormatter, createTranslator } from "use-intl/core";
import { catalogues, defaultLocale, type Locale } from "@/lib/messages/catalogue";
import type { Message, MessageKey } from "@/lib/messages/message";

const fixed = (digits: number): { minimumFractionDigits: number; maximumFractionDigits: number } => ({
  minimumFractionDigits: digits,
  maximumFractionDigits: digits,
});

const formats = {
  count: { maximumFractionDigits: 0 },
  coefficient: { ...fixed(3), signDisplay: "negative" },
  share: { ...fixed(1), style: "percent", signDisplay: "negative" },
  score: fixed(2),
  /** Of two scores or two coefficients. */
  difference: { ...fixed(2), signDisplay: "exceptZero" },
  /** A difference of two shares, given as a fraction and shown in percentage points. */
  points: { ...fixed(1), signDisplay: "exceptZero" },
  pValue: fixed(3),
} as const;

export type Unit = keyof typeof formats;

/** How figures speak, in one language, whether on a page, in the report or in a terminal. */
export type Words = {
  locale: Locale;
  say: (key: MessageKey, values?: Message["values"]) => string;
  number: (value: number, unit: Unit) => string;
  list: (names: string[]) => string;
};

export function wordsFor(locale: Locale = defaultLocale): Words {
  const translate = createTranslator({ locale, messages: catalogues[locale] });
  const format = createFormatter({ locale });
  function number(value: number, unit: Unit): string {
    if (unit === "pValue" && value < 0.001) return `< ${number(0.001, unit)}`;
    return format.number(unit === "points" ? 100 * value : value, formats[unit]).replace("-", "−");
  }
  return {
    locale,
    say: (key, values) => translate(key, values),
    number,
    list: (names) => format.list(names),
  };
}
