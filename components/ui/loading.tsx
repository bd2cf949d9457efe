"use client";

import type { ReactNode } from "react";
import { useTranslations } from "use-intl";

export function Loading(): ReactNode {
  const t = useTranslations("common");
  return (
    <div role="status" aria-label={t("loading")} className="space-y-5 motion-safe:animate-pulse">
      <div className="h-8 w-48 rounded-lg bg-line" />
      <div className="h-40 rounded-xl bg-line/60" />
      <div className="h-24 rounded-xl bg-line/60" />
    </div>
  );
}
