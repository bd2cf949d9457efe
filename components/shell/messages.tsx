"use client";

import type { ReactNode } from "react";
import { IntlProvider } from "use-intl";
import { catalogues, type Locale } from "@/lib/messages/catalogue";

/** The catalogue is imported here, so it ships once in a cached script rather than with every page. */
export function Messages({ locale, children }: { locale: Locale; children: ReactNode }): ReactNode {
  return (
    <IntlProvider locale={locale} messages={catalogues[locale]} timeZone="UTC">
      {children}
    </IntlProvider>
  );
}
