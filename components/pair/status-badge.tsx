"use client";

import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import type { PairRow } from "@/lib/features/pairs/list-pairs";
import { Badge } from "../ui/badge";

const tones = { pending: "neutral", disputed: "warn", accepted: "good", rejected: "bad" } as const;

export function StatusBadge({ status, decidedBy }: Pick<PairRow, "status" | "decidedBy">): ReactNode {
  const t = useTranslations("pairs");
  if (status === "accepted" && decidedBy === "admin") return <Badge tone="accent">{t("unvalidated")}</Badge>;
  return <Badge tone={tones[status]}>{t(`status.${status}`)}</Badge>;
}
