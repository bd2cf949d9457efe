"use client";

import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import type { Calibration } from "@/lib/features/calibration/get-calibration";
import { facets } from "@/lib/stats/slices";
import { useWords } from "../dashboards/use-words";
import { QuerySelect } from "../ui/query-select";

type Props = Pick<Calibration, "choices" | "judge"> & { keep: Record<string, string | undefined> };

/** Offers only what there is a choice of. */
export function CalibrationFilters({ choices, judge, keep }: Props): ReactNode {
  const words = useWords();
  const t = useTranslations("calibration");
  const named = (names: string[], facet?: string): { value: string; label: string }[] =>
    names.map((name) => ({ value: name, label: facet === "phenomenon" ? words.name(name) : name }));
  return (
    <>
      {choices.judges.length > 1 && (
        <QuerySelect
          name="judge"
          label={t("judge")}
          value={judge ?? ""}
          keep={keep}
          choices={named(choices.judges)}
        />
      )}
      {facets
        .filter((facet) => choices[facet].length > 1 || keep[facet])
        .map((facet) => (
          <QuerySelect
            key={facet}
            name={facet}
            label={t(`facets.${facet}`)}
            value={keep[facet] ?? ""}
            keep={keep}
            choices={[{ value: "", label: t(`every.${facet}`) }, ...named(choices[facet], facet)]}
          />
        ))}
    </>
  );
}
