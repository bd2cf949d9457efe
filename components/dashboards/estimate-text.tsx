"use client";

import type { ReactNode } from "react";
import { useFormatter, useTranslations } from "use-intl";
import { type Estimate, hasInterval } from "@/lib/stats/estimate";

export type Unit = "coefficient" | "share" | "score";

const formats = {
  coefficient: { minimumFractionDigits: 3, maximumFractionDigits: 3, signDisplay: "negative" },
  share: { style: "percent", minimumFractionDigits: 1, maximumFractionDigits: 1 },
  score: { minimumFractionDigits: 2, maximumFractionDigits: 2 },
} as const;

export function useUnitFormat(unit: Unit): (value: number) => string {
  const format = useFormatter();
  return (value) => format.number(value, formats[unit]);
}

/** A figure above its interval. Where either is undefined it says so, and `Reasons` says why. */
export function EstimateText({
  estimate,
  unit,
  n,
}: {
  estimate: Estimate;
  unit: Unit;
  n?: number;
}): ReactNode {
  const t = useTranslations();
  const show = useUnitFormat(unit);
  const reason = "reason" in estimate ? t(`stats.${estimate.reason}`) : undefined;
  return (
    <span title={reason} className="inline-block whitespace-nowrap align-top tabular-nums">
      {estimate.value === null ? (
        <span className="text-muted">{t("dashboards.undefined")}</span>
      ) : (
        <>
          <data value={estimate.value} className="block font-medium">
            {show(estimate.value)}
          </data>
          <span className="block font-normal text-muted text-xs">
            {hasInterval(estimate)
              ? t("dashboards.interval", { low: show(estimate.low), high: show(estimate.high) })
              : t("dashboards.noInterval")}
          </span>
          {n !== undefined && <span className="block text-muted text-xs">{t("dashboards.nIs", { n })}</span>}
        </>
      )}
    </span>
  );
}

export function Reasons({ estimates, children }: { estimates: Estimate[]; children?: ReactNode }): ReactNode {
  const t = useTranslations();
  const reasons = [
    ...new Set(estimates.flatMap((estimate) => ("reason" in estimate ? [estimate.reason] : []))),
  ];
  return (
    <div className="space-y-1 border-t px-4 py-3 text-muted text-xs sm:px-5">
      {children}
      {reasons.length > 0 && (
        <p>
          {t("dashboards.missingBecause", {
            reasons: reasons.map((reason) => t(`stats.${reason}`)).join(" "),
          })}
        </p>
      )}
    </div>
  );
}
