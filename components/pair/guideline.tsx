"use client";

import { type ReactNode, use } from "react";
import { useTranslations } from "use-intl";
import type { PhenomenonView } from "@/lib/features/phenomena/list-phenomena";
import { useWords } from "../dashboards/use-words";
import { StarterRenderings } from "../shell/messages";
import { PairView } from "./pair-view";

/** `folded` lets a writer put away what they have read, to keep the form and its preview in view. */
export function Guideline({
  phenomenon,
  folded,
}: {
  phenomenon: PhenomenonView;
  folded?: boolean;
}): ReactNode {
  const t = useTranslations("pair");
  const renderings = use(StarterRenderings);
  const name = useWords().name(phenomenon.name);
  const guideline = renderings?.guideline(phenomenon.guideline) ?? phenomenon.guideline;
  const example = phenomenon.example && (renderings?.example(phenomenon.example) ?? phenomenon.example);
  const text = <p className="written leading-relaxed">{guideline || t("noGuideline")}</p>;
  return (
    <div className="space-y-4">
      {folded ? (
        <details open>
          <summary className="font-semibold text-base">{t("guidelineFor", { name })}</summary>
          <div className="mt-3">{text}</div>
        </details>
      ) : (
        text
      )}
      {example && (
        <details open={!folded} className="border-t pt-4">
          <summary className="font-semibold text-base">{t("example")}</summary>
          <div className="mt-3">
            <PairView pair={example} />
          </div>
        </details>
      )}
    </div>
  );
}
