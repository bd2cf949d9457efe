"use client";

import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import type { PhenomenonView } from "@/lib/features/phenomena/list-phenomena";
import { PairView } from "./pair-view";

export function Guideline({ phenomenon: { guideline, example } }: { phenomenon: PhenomenonView }): ReactNode {
  const t = useTranslations("pair");
  return (
    <div className="space-y-4">
      <p className="written leading-relaxed">{guideline || t("noGuideline")}</p>
      {example && (
        <div className="space-y-3 border-t pt-4">
          <p className="font-semibold">{t("example")}</p>
          <PairView pair={example} />
        </div>
      )}
    </div>
  );
}
