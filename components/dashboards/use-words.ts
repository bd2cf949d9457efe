import { useMemo } from "react";
import { useLocale } from "use-intl";
import { type Words, wordsFor } from "@/lib/figures/words";

export function useWords(): Words {
  const locale = useLocale();
  return useMemo(() => wordsFor(locale), [locale]);
}
