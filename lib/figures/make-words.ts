import { createFormatter, createTranslator } from "use-intl/core";
import type { Catalogue } from "@/lib/messages/catalogue";
import type { Locale } from "@/lib/messages/locale";
import type { Message, MessageKey } from "@/lib/messages/message";
import { starterName } from "@/lib/messages/starter-name";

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
  /** A phenomenon or a criterion, from its stored name. */
  name: (stored: string) => string;
  /** Several of them, as a bare list with no “and”. */
  names: (stored: string[]) => string;
};

export function makeWords(locale: Locale, messages: Catalogue): Words {
  const translate = createTranslator({ locale, messages });
  const format = createFormatter({ locale });
  function number(value: number, unit: Unit): string {
    if (unit === "pValue" && value < 0.001) return `< ${number(0.001, unit)}`;
    return format.number(unit === "points" ? 100 * value : value, formats[unit]).replace("-", "−");
  }
  const name = (stored: string): string => starterName(stored, messages);
  return {
    locale,
    say: (key, values) => translate(key, values),
    number,
    list: (names) => format.list(names),
    name,
    names: (stored) => format.list(stored.map(name), { style: "narrow" }),
  };
}
