"use client";

import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import type { SampleView } from "@/lib/features/templates/describe-version";
import { useWords } from "../dashboards/use-words";
import { Badge } from "../ui/badge";

const tones = {
  unsampled: "neutral",
  waiting: "accent",
  passed: "good",
  failed: "bad",
  inconclusive: "warn",
} as const;

export function VerdictBadge({ sample }: { sample: SampleView | null }): ReactNode {
  const t = useTranslations("templates.verdicts");
  const verdict = sample?.verdict ?? "unsampled";
  return <Badge tone={tones[verdict]}>{t(verdict)}</Badge>;
}

export function PassRate({ sample }: { sample: SampleView | null }): ReactNode {
  const t = useTranslations("templates");
  const { number } = useWords();
  if (!sample || "reason" in sample.passRate)
    return <span className="font-normal text-muted">{t("noRate")}</span>;
  const { value, low, high } = sample.passRate;
  return t("rate", {
    rate: number(value, "share"),
    low: number(low, "share"),
    high: number(high, "share"),
    n: sample.n,
  });
}
