"use client";

import { Languages } from "lucide-react";
import { useRouter } from "next/navigation";
import { type ReactNode, useTransition } from "react";
import { useLocale } from "use-intl";
import { type Locale, languageTags, localeCookie, localeNames, locales } from "@/lib/messages/locale";
import { Button } from "../ui/button";

const yearInSeconds = 365 * 86_400;

/** Offers each other language. The page is refreshed in place, so whatever was typed stays. */
export function LanguageSwitch(): ReactNode {
  const current = useLocale();
  const router = useRouter();
  const [pending, startTransition] = useTransition();
  function choose(locale: Locale): void {
    // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store API is missing on plain HTTP
    document.cookie = `${localeCookie}=${locale}; path=/; max-age=${yearInSeconds}; samesite=lax`;
    startTransition(() => router.refresh());
  }
  return locales
    .filter((locale) => locale !== current)
    .map((locale, place) => (
      <Button
        // biome-ignore lint/suspicious/noArrayIndexKey: the button must outlive the switch, to keep the focus
        key={place}
        variant="quiet"
        small
        className="gap-1.5! px-2!"
        pending={pending}
        lang={languageTags[locale]}
        onClick={() => choose(locale)}
      >
        {!pending && <Languages aria-hidden />}
        {localeNames[locale]}
      </Button>
    ));
}
