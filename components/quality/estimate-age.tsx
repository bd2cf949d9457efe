"use client";
import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import { Notice } from "../ui/notice";

/** Says that skill and agreement are not as of now, which only happens in a large project. */
export function EstimateAge({ seconds }: { seconds: number | null }): ReactNode {
  const t = useTranslations("quality");
  if (seconds === 0) return null;
  return (
    <Notice>
      {seconds === null ? t("estimating") : t("estimatedAgo", { minutes: Math.ceil(seconds / 60) })}
    </Notice>
  );
}
