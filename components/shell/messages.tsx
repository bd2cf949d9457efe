"use client";

import { createContext, type ReactNode, use } from "react";
import { IntlProvider } from "use-intl";
import type { Renderings } from "@/lib/domain/starter/renderings";
import type { Catalogue } from "@/lib/messages/catalogue";
import { defaultLocale, type Locale, localeOfTag } from "@/lib/messages/locale";

type Language = { messages: Catalogue; renderings?: Renderings };

/** Each language is a cached script of its own, so a visitor downloads only theirs, and only once. */
const loaders: Record<Locale, () => Promise<Language>> = {
  en: async () => ({ messages: (await import("@/lib/messages/en")).en }),
  zh: async () => {
    const [{ zh }, { inChinese }] = await Promise.all([
      import("@/lib/messages/zh"),
      import("@/lib/domain/starter/in-chinese"),
    ]);
    return { messages: zh, renderings: inChinese };
  },
};

const loading: Partial<Record<Locale, Promise<Language>>> = {};

function load(locale: Locale): Promise<Language> {
  loading[locale] ??= loaders[locale]();
  return loading[locale];
}

// The page cannot answer a click until its words are here, so this does not wait for the first render.
if (typeof document !== "undefined") void load(localeOfTag(document.documentElement.lang) ?? defaultLocale);

/** The starter guidelines and rubrics in the reader's language, unless that is their own. */
export const StarterRenderings = createContext<Renderings | undefined>(undefined);

export function Messages({ locale, children }: { locale: Locale; children: ReactNode }): ReactNode {
  const { messages, renderings } = use(load(locale));
  return (
    <IntlProvider locale={locale} messages={messages} timeZone="UTC">
      <StarterRenderings value={renderings}>{children}</StarterRenderings>
    </IntlProvider>
  );
}
