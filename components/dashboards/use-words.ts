import { useMemo } from "react";
import { useLocale, useMessages } from "use-intl";
import { makeWords, type Words } from "@/lib/figures/make-words";

export function useWords(): Words {
  const locale = useLocale();
  const messages = useMessages();
  return useMemo(() => makeWords(locale, messages), [locale, messages]);
}
